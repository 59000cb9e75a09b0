// SARIF, JUnit and GitHub's annotations.

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text_parts.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

bool is_line_of_a_file(const Origin& origin) {
  return origin.line > 0 && !origin.source.empty() && !contains(origin.source, "://");
}

// The lines of the user's code that meet it, or those of a lock or requirements file that bring its packages
// in.
std::vector<Origin> locations_of(const Finding& finding, const Report& report) {
  std::vector<Origin> origins;
  for (const auto& place : finding.places) add_once(origins, place.origin);
  for (const auto& subject : finding.subjects) {
    if (const Package* package = report.snapshot.package(subject)) add_once(origins, package->origin);
  }
  for (const auto& evidence : finding.evidence) add_once(origins, evidence.origin);
  std::erase_if(origins, [](const Origin& origin) { return !is_line_of_a_file(origin); });
  return origins;
}

// Each line of the user's code gets an alert of its own.
std::vector<Finding> one_for_each_place(const std::vector<Finding>& findings) {
  std::vector<Finding> all;
  for (const auto& finding : findings) {
    if (finding.places.empty()) all.push_back(finding);
    for (const auto& place : finding.places) {
      Finding& own = all.emplace_back(finding);
      own.places = {place};
      own.symptom = place.error;
      if (&place != finding.places.data()) own.chain = {{.origin = place.origin, .within = place.within}};
      if (!place.is_reached) own.severity = std::min(own.severity, Severity::warning);
    }
  }
  return all;
}

std::string plain_text(const std::vector<Detail>& details) {
  std::string text;
  for (const auto& detail : details)
    text += "\n" + (detail.label.empty() ? "" : detail.label + ": ") + printable(detail.text);
  return text;
}

std::string plain_details(const Finding& finding, const Report& report) {
  return plain_text(finding_details(finding, report, false));
}

std::string plain_verdict(const Report& report) {
  return printable(describe_outcome(report)) + plain_text(conclusion_details(report));
}

// A likely or known finding cannot fail the check, so CI shows it as a warning at most.
Severity shown_severity(const Finding& finding) {
  return finding.reaches(finding.severity) ? finding.severity : std::min(finding.severity, Severity::warning);
}

Json sarif_location(const Origin& location) {
  const std::string file = printable(location.source);
  const std::string scheme = file.starts_with('/') ? "file://" : "file:///";
  const std::string uri =
      is_absolute_path(file) ? scheme + percent_encoded(file, "/:") : percent_encoded(file, "/");
  // Redaction has put ~ for the home folder, and in a URI that would be a folder's name.
  const Json artifact = file.starts_with("~/")
                            ? Json{{"uri", percent_encoded(file.substr(2), "/")}, {"uriBaseId", "HOME"}}
                            : Json{{"uri", uri}};
  return {{"physicalLocation", {{"artifactLocation", artifact}, {"region", {{"startLine", location.line}}}}}};
}

// In a SARIF message, brackets make a link and braces a placeholder.
Json sarif_message(std::string text) {
  for (const auto& [from, to] : {std::pair{"[", "\\["}, {"]", "\\]"}, {"{", "{{"}, {"}", "}}"}})
    text = replace_all(text, from, to);
  return {{"text", text}};
}

Json sarif_result(const Finding& finding, const Report& report, const std::string& project_file) {
  Json result{{"ruleId", finding.rule},
              {"level", name_of(shown_severity(finding))},
              {"message", sarif_message(printable(finding.title) + plain_details(finding, report))},
              {"partialFingerprints", {{"subjects/v1", join(finding.subjects, " ")}}},
              {"properties", {{"status", name_of(finding.status)}, {"subjects", finding.subjects}}}};
  for (const auto& location : locations_of(finding, report)) {
    Json& list = result[result.contains("locations") ? "relatedLocations" : "locations"];
    if (!has(list, sarif_location(location))) list.push_back(sarif_location(location));
  }
  // GitHub refuses the whole log if one result is in no file.
  if (!result.contains("locations")) {
    Json location = sarif_location({project_file.empty() ? "environment" : project_file, 1});
    location["logicalLocations"].push_back({{"name", finding.subjects.front()}, {"kind", "package"}});
    result["locations"].push_back(location);
  }
  if (!finding.places.empty()) result["partialFingerprints"]["error/v1"] = cut(finding.symptom, " (").first;
  if (finding.in_baseline) result["baselineState"] = "unchanged";
  return result;
}

Json sarif_rule(const Rule& rule) {
  Json entry{{"id", rule.id},
             {"shortDescription", sarif_message(rule.general_title())},
             {"defaultConfiguration", {{"level", name_of(rule.severity)}}}};
  if (!rule.why.empty()) entry["help"] = entry["fullDescription"] = sarif_message(rule.why);
  if (!rule.refs.empty() && rule.refs.front().starts_with("https://"))
    entry["helpUri"] = percent_encoded(rule.refs.front(), ":/?#&=%+@,");
  return entry;
}

std::string xml_text(std::string text) {
  for (const auto& [from, to] : {std::pair{"&", "&amp;"},
                                 {"<", "&lt;"},
                                 {">", "&gt;"},
                                 {"\"", "&quot;"},
                                 {"\xEF\xBF\xBE", " "},
                                 {"\xEF\xBF\xBF", " "}})
    text = replace_all(text, from, to);
  return text;
}

std::string junit_case(const std::string& name, const std::string& body) {
  return fmt::format("    <testcase classname=\"tensordoctor\" name=\"{}\">{}</testcase>\n",
                     xml_text(printable(name)), body);
}

std::string junit_element(const char* kind, const std::string& message, const std::string& text) {
  return fmt::format("<{0} message=\"{1}\">{2}</{0}>", kind, xml_text(printable(message)), xml_text(text));
}

std::string annotation(std::string_view level, const std::string& title, const std::string& message,
                       const Origin& location) {
  const auto data = [](const std::string& text) {
    return replace_all(replace_all(text, "%", "%25"), "\n", "%0A");
  };
  const auto property = [&](const std::string& text) {
    return replace_all(replace_all(data(text), ":", "%3A"), ",", "%2C");
  };
  const std::string place =
      is_line_of_a_file(location)
          ? fmt::format("file={},line={},", property(printable(location.source)), location.line)
          : "";
  return fmt::format("::{} {}title={}::{}\n", level, place, property(title),
                     data(without_log_commands(message)));
}

}  // namespace

std::string render_sarif(const Report& report, const std::string& project_file) {
  Json rules = Json::array();
  Json results = Json::array();
  for (const auto& finding : one_for_each_place(report.verdict.findings)) {
    if (const Json rule = sarif_rule(*report.catalogue.rule(finding.rule)); !has(rules, rule))
      rules.push_back(rule);
    results.push_back(sarif_result(finding, report, project_file));
  }
  Json invocation{{"executionSuccessful", report.obstacle.empty()},
                  {"toolExecutionNotifications", Json::array()}};
  Strings remarks = describe_gaps(report);
  remarks.insert(remarks.begin(), {plain_verdict(report), describe_editions(report.catalogue)});
  // Code scanning takes no notice of a result's suppressions, and would open an alert.
  for (const auto& finding : report.verdict.ignored) {
    remarks.push_back(
        printable(fmt::format("Ignored: {} ({}). {}", finding.title, finding.rule, finding.ignored_because)));
  }
  for (const auto& remark : remarks)
    invocation["toolExecutionNotifications"].push_back(
        {{"level", "note"}, {"message", sarif_message(remark)}});
  const Json run{
      {"tool", {{"driver", {{"name", "tensordoctor"}, {"version", TENSORDOCTOR_VERSION}, {"rules", rules}}}}},
      {"invocations", Json::array({invocation})},
      {"results", results},
      {"properties", {{"verdict", name_of(report.verdict.conclusion.outcome)}}}};
  return json_text(
      {{"$schema",
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
       {"version", "2.1.0"},
       {"runs", Json::array({run})}});
}

std::string render_junit(const Report& report, std::optional<Severity> threshold) {
  Strings remarks = describe_gaps(report);
  remarks.push_back(describe_editions(report.catalogue));
  const auto output = [](const std::string& text) {
    return "<system-out>" + xml_text(text) + "</system-out>";
  };
  std::string cases =
      junit_case("the environment can be checked",
                 (report.obstacle.empty() ? "" : junit_element("error", report.obstacle, "")) +
                     output(plain_verdict(report) + "\n" + printable(join(remarks, " "))));
  std::size_t failures = 0;
  std::size_t skipped = 0;
  for (const auto* findings : {&report.verdict.findings, &report.verdict.ignored}) {
    for (const auto& finding : *findings) {
      const std::string text =
          printable(severity_label(finding) + ": " + finding.title) + plain_details(finding, report);
      const bool is_excused = finding.in_baseline || !finding.ignored_because.empty();
      const bool fails = !is_excused && threshold && finding.reaches(*threshold);
      failures += fails ? 1 : 0;
      skipped += is_excused ? 1 : 0;
      const std::string excuse = finding.in_baseline ? "in the baseline" : finding.ignored_because;
      cases += junit_case(finding.rule + " (" + join(finding.subjects, ", ") + ")",
                          fails ? junit_element("failure", finding.title, text)
                                : (is_excused ? junit_element("skipped", excuse, "") : "") + output(text));
    }
  }
  return without_log_commands(
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                  "  <testsuite name=\"tensordoctor\" tests=\"{}\" failures=\"{}\" errors=\"{}\" "
                  "skipped=\"{}\">\n{}  </testsuite>\n</testsuites>\n",
                  1 + report.verdict.findings.size() + report.verdict.ignored.size(), failures,
                  report.obstacle.empty() ? 0 : 1, skipped, cases));
}

std::string render_annotations(const Report& report) {
  std::string text;
  for (const auto& finding : one_for_each_place(report.verdict.findings)) {
    if (finding.harmless) continue;
    const Severity severity = shown_severity(finding);
    const auto locations = locations_of(finding, report);
    text += annotation(severity == Severity::note ? "notice" : name_of(severity), finding.rule,
                       printable(finding.title) + plain_details(finding, report),
                       locations.empty() ? Origin() : locations.front());
  }
  for (const auto& ignore : report.verdict.ignores) {
    if (ignore.state != Ignore::State::used)
      text += annotation("warning", "Stale ignore", printable(describe_stale(ignore)), ignore.origin);
  }
  if (!report.obstacle.empty())
    text += annotation("error", "Could not check", printable(report.obstacle), {});
  if (report.obstacle.empty() && report.verdict.conclusion.outcome == Outcome::inconclusive)
    text += annotation("warning", "Inconclusive", plain_verdict(report), {});
  return text;
}

}  // namespace tensordoctor
