#include "rules/engine/installs/install_findings.hpp"

#include "rules/engine/installs/install_judge.hpp"

namespace tensordoctor {
namespace {

// An installer stops at its first failure, so more than a few are one cause's, or separate attempts.
constexpr std::size_t most_failed_installs = 3;

// The rule knows the package's history, and the installer what is on offer today.
void complete_rule(Finding& rule, const Need& need, const Finding& general) {
  rule.add_subject(need.package);
  if (!need.asker.empty()) rule.add_subject(need.asker);
  rule.evidence.push_back({general.title});
  rule.evidence.insert(rule.evidence.end(), general.evidence.begin(), general.evidence.end());
  auto& origins = rule.logged->all_origins;
  origins.insert(origins.end(), general.logged->all_origins.begin(), general.logged->all_origins.end());
  for (const auto& fix : general.fixes) {
    if (!fix.install.empty()) rule.fixes.push_back(fix);
  }
}

void add_diagnosis(const InstallJudge& judge, Diagnosis diagnosis, std::vector<Finding>& findings) {
  Finding& general = diagnosis.finding;
  const auto is_rival = [&](const Finding& finding) { return judge.is_rule_about_it(finding); };
  if (!diagnosis.is_exact && std::ranges::any_of(findings, is_rival)) {
    for (auto& finding : findings) {
      if (is_rival(finding)) complete_rule(finding, judge.need(), general);
    }
    return;
  }
  // A rule whose conditions hold for this very system has the better advice.
  for (const auto& finding : findings) {
    if (is_rival(finding) && finding.status == Status::confirmed && has(finding.subjects, "os") &&
        has(general.subjects, "os") &&
        !judge.environment().catalogue().rule(finding.rule)->when.terms.empty())
      general.fixes.insert(general.fixes.begin(), finding.fixes.begin(), finding.fixes.end());
  }
  std::erase_if(findings, is_rival);
  findings.push_back(std::move(general));
}

void add_recovery(const InstallJudge& judge, std::vector<Finding>& findings) {
  std::erase_if(findings, [&](const Finding& finding) {
    return judge.is_rule_about_it(finding) && (finding.status == Status::likely ||
                                               judge.environment().catalogue().rule(finding.rule)->needs_log);
  });
  findings.push_back(
      judge.begin(checks::install_recovered::id, judge.wording()(checks::install_recovered::title)));
}

void report_failure(const InstallJudge& judge, std::vector<Finding>& findings) {
  if (judge.failure().was_installed_later) return add_recovery(judge, findings);
  std::visit(
      [&]<typename Cause>(const Cause& cause) {
        if constexpr (std::is_same_v<Cause, FailedBuild>) {
          explain_build(judge, cause, findings);
        } else {
          add_diagnosis(judge, diagnose(judge, cause), findings);
        }
      },
      judge.failure().cause);
}

}  // namespace

void report_failed_installs(const Environment& environment, const std::vector<Log>& logs,
                            std::vector<Finding>& findings) {
  for (const auto& log : logs) {
    std::size_t reported = 0;
    for (const auto& failure :
         read_failed_installs(log, environment.catalogue().table("installer-messages"))) {
      if (failure.was_installed_later || reported++ < most_failed_installs)
        report_failure(InstallJudge(environment, failure), findings);
    }
  }
}

}  // namespace tensordoctor
