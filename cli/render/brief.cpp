#include "cli/render/brief.hpp"

#include "base/encoding.hpp"
#include "cli/render/details.hpp"
#include "cli/render/json.hpp"
#include "cli/render/summary.hpp"
#include "facts/snapshot_json.hpp"

namespace tensordoctor {
namespace {

// How many of each of a finding's lists are kept.
struct Allowance {
  std::size_t evidence;
  std::size_t fixes;
  std::size_t places;
};

constexpr std::size_t most_explained_findings = 2;
constexpr std::size_t most_listed_findings = 20;
constexpr Allowance for_explained{.evidence = 3, .fixes = 2, .places = 3};
constexpr Allowance for_listed{.evidence = 0, .fixes = 1, .places = 1};

// Those that it has, and that say something.
Json with_keys(const Json& object, std::initializer_list<const char*> keys) {
  Json kept = Json::object();
  for (const char* key : keys) {
    const Json value = object.value(key, Json());
    if (!value.empty() && value != Json("") && value != false) kept[key] = value;
  }
  return kept;
}

Json first_items(Json list, std::size_t count) {
  if (list.size() > count) list.get_ref<Json::array_t&>().resize(count);
  return list;
}

// A line of a log may have any length. Its end is kept too, since that is where evidence names its origin.
void shorten_line(Json& line) {
  constexpr std::size_t head = 240;
  constexpr std::size_t tail = 100;
  const std::string text = line;
  if (text.size() > head + tail)
    line = text.substr(0, character_start(text, head)) + "..." +
           text.substr(character_start(text, text.size() - tail));
}

Json brief_finding(const Json& whole, bool is_explained) {
  const Allowance allowed = is_explained ? for_explained : for_listed;
  Json finding = with_keys(whole, {"rule", "severity", "status", "title", "subjects", "holds_for", "harmless",
                                   "in_baseline", "reasons"});
  shorten_line(finding["title"]);
  const Json all_evidence = list_in(whole, "/evidence");
  Json evidence = first_items(all_evidence, allowed.evidence);
  // A log's line comes last, and is worth the most.
  if (!evidence.empty()) evidence.back() = all_evidence.back();
  for (Json& line : evidence) shorten_line(line);
  finding["evidence"] = evidence;
  if (is_explained) finding.update(with_keys(whole, {"why"}));
  finding["fixes"] = Json::array();
  for (const Json& fix : first_items(list_in(whole, "/fixes"), allowed.fixes))
    finding["fixes"].push_back({{"command", fix.at("command")}, {"advice", fix.at("advice")}});
  for (const Json& place : first_items(list_in(whole, "/places"), allowed.places))
    finding["places"].push_back(with_keys(place, {"file", "line"}));
  return finding;
}

// Shortens the list of findings under `key`, and counts those that it leaves out.
void shorten_findings(Json& document, const char* key, std::size_t most_explained) {
  const Json whole = std::exchange(document[key], Json::array());
  for (const Json& finding : first_items(whole, most_listed_findings))
    document[key].push_back(brief_finding(finding, document[key].size() < most_explained));
  if (whole.size() > most_listed_findings) document["left_out"][key] = whole.size() - most_listed_findings;
}

void shorten_conclusion(Json& document) {
  if (document.contains("unexplained")) shorten_line(document["unexplained"]["error"]);
}

// Which Python it is, and then the weightiest that are known.
Json brief_facts(const Report& report) {
  constexpr std::size_t most_facts = 12;
  Strings names{std::string(fact::python_executable)};
  for (const auto& row : report.catalogue.table("shown-facts").rows) names.emplace_back(cell(&row, "key"));
  const Json all = snapshot_to_json({.facts = report.snapshot.facts}).at("facts");
  Json facts = Json::object();
  for (const auto& name : names) {
    if (facts.size() < most_facts && report.snapshot.fact(name).is_known())
      facts[name] = with_keys(all.at(name), {"value"});
  }
  return facts;
}

// The major ones, and those that the listed findings are about.
Json brief_packages(const Report& report, const Json& findings) {
  Strings names;
  for (const Json& finding : findings) {
    for (const Json& subject : list_in(finding, "/subjects")) names.push_back(subject);
  }
  for (const auto& row : report.catalogue.table("major-packages").rows) names.emplace_back(cell(&row, "key"));
  const Environment environment(report.snapshot, report.catalogue);
  Json packages = Json::object();
  for (const auto& name : names) {
    const Package* package = environment.package(name);
    if (package != nullptr && !package->version.empty())
      packages[package->name]["version"] = package->version;
  }
  return packages;
}

}  // namespace

std::string render_brief(const Report& report) {
  Json document{{"schema", snapshot_schema},
                {"tensordoctor", TENSORDOCTOR_VERSION},
                {"brief", true},
                {"checked", report.obstacle.empty()},
                {"summary", describe_outcome(report)}};
  add_conclusion(document, report);
  shorten_conclusion(document);
  for (const auto& detail : conclusion_details(report)) {
    if (detail.kind == Detail::Kind::command) document["next"] = detail.text;
  }
  document["findings"] = Json::array();
  for (const auto& finding : report.verdict.findings)
    document["findings"].push_back(finding_to_json(finding, report));
  shorten_findings(document, "findings", most_explained_findings);
  if (!report.verdict.ignored.empty()) document["left_out"]["ignored"] = report.verdict.ignored.size();
  for (const auto* problems : {&report.snapshot.problems, &report.verdict.problems}) {
    for (const auto& problem : *problems) document["problems"].push_back(problem.text);
  }
  document["facts"] = brief_facts(report);
  Json packages = brief_packages(report, document["findings"]);
  document["packages"] = std::move(packages);
  return json_line(document);
}

std::string render_brief_plan(Json plan) {
  plan["brief"] = true;
  shorten_conclusion(plan);
  for (const char* key : {"clears", "brings", "unresolved"}) shorten_findings(plan, key, 0);
  return json_line(plan);
}

}  // namespace tensordoctor
