#include "cli/render/json.hpp"

#include "cli/render/details.hpp"
#include "cli/render/fix_command.hpp"
#include "facts/snapshot_json.hpp"

namespace tensordoctor {
namespace {

Json fix_to_json(const Fix& fix, const Report& report) {
  Json result{{"command", fix_command(fix, report)}, {"advice", fix_advice(fix, report)}};
  for (const auto& install : fix.install) result["install"].push_back(install.package + install.specifier);
  if (!fix.remove.empty()) result["remove"] = fix.remove;
  if (!fix.unset.empty()) result["unset"] = fix.unset;
  return result;
}

}  // namespace

void add_conclusion(Json& document, const Report& report) {
  const auto& [outcome, unexplained, question] = report.verdict.conclusion;
  document["verdict"] = name_of(outcome);
  if (unexplained) {
    document["unexplained"] = {{"error", unexplained->line},
                               {"origin", unexplained->origin.text()},
                               {"raised_at", describe_place(*unexplained)}};
  }
  if (!question.empty()) document["question"] = question;
  if (!report.verdict.configuration.empty()) document["configuration"] = report.verdict.configuration;
}

Json finding_to_json(const Finding& finding, const Report& report) {
  Json result{{"rule", finding.rule},
              {"severity", name_of(finding.severity)},
              {"status", name_of(finding.status)},
              {"title", finding.title},
              {"subjects", finding.subjects},
              {"evidence", Json::array()},
              {"symptom", finding.symptom},
              {"why", finding.why},
              {"fixes", Json::array()},
              {"refs", finding.refs},
              {"harmless", finding.harmless},
              {"consequences", Json::array()}};
  if (!finding.ways.empty()) result["ways"] = finding.ways;
  if (!finding.holds_for.empty()) result["holds_for"] = finding.holds_for;
  if (finding.in_baseline) result["in_baseline"] = true;
  if (!finding.ignored_because.empty()) result["ignored_because"] = finding.ignored_because;
  for (const auto& [origin, module, package, within] : finding.chain)
    result["chain"].push_back(
        {{"file", origin.source}, {"line", origin.line}, {"package", package}, {"within", within}});
  for (const auto& [origin, within, error, is_reached] : finding.places)
    result["places"].push_back({{"file", origin.source},
                                {"line", origin.line},
                                {"within", within},
                                {"error", error},
                                {"reached", is_reached}});
  std::vector<Evidence> evidence = finding.evidence;
  if (finding.logged) evidence.push_back({finding.logged->line, finding.logged->origin});
  for (const auto& each : evidence) result["evidence"].push_back(each.with_origin());
  for (const auto& fix : finding.fixes) result["fixes"].push_back(fix_to_json(fix, report));
  for (const auto& consequence : finding.consequences)
    result["consequences"].push_back(finding_to_json(consequence, report));
  return result;
}

std::string render_json(const Report& report) {
  Json document = snapshot_to_json(report.snapshot);
  if (!report.verdict.problems.empty()) {
    Snapshot with_problems = report.snapshot;
    with_problems.absorb({.problems = report.verdict.problems});
    document = snapshot_to_json(with_problems);
  }
  document["tensordoctor"] = TENSORDOCTOR_VERSION;
  document["checked"] = report.obstacle.empty();
  add_conclusion(document, report);
  if (!report.verdict.ways.empty()) document["ways"] = report.verdict.ways;
  document["findings"] = Json::array();
  for (const auto& finding : report.verdict.findings)
    document["findings"].push_back(finding_to_json(finding, report));
  for (const auto& finding : report.verdict.ignored)
    document["ignored"].push_back(finding_to_json(finding, report));
  for (const auto& ignore : report.verdict.ignores) {
    constexpr std::array states{"unused", "used", "expired"};
    document["ignores"].push_back({{"rule", ignore.rule},
                                   {"origin", ignore.origin.text()},
                                   {"state", states.at(static_cast<std::size_t>(ignore.state))}});
  }
  document["undecided"] = Json::array();
  for (const auto& open : report.verdict.undecided)
    document["undecided"].push_back({{"rule", open.rule}, {"reason", open.reason}});
  for (const auto& [name, serial, date] : report.catalogue.editions)
    document["rules"].push_back({{"name", name}, {"serial", serial}, {"date", date}});
  document["skipped_rule_files"] = report.catalogue.skipped_files;
  return json_text(document);
}

}  // namespace tensordoctor
