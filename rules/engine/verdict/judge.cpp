#include "rules/engine/verdict/judge.hpp"

#include <fmt/core.h>

#include "rules/engine/attribution/attribution.hpp"
#include "rules/engine/attribution/predicted_imports.hpp"
#include "rules/engine/builds/build_fix.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/checks/reach.hpp"
#include "rules/engine/checks/which_python.hpp"
#include "rules/engine/installs/install_findings.hpp"
#include "rules/engine/verdict/apply_rules.hpp"
#include "rules/engine/verdict/fresh_install.hpp"
#include "rules/engine/verdict/other_frameworks.hpp"
#include "rules/engine/verdict/passes.hpp"
#include "rules/engine/verdict/ranking.hpp"
#include "rules/engine/verdict/report_words.hpp"

namespace tensordoctor {
namespace {

// A version that only prose gave, or that may not be installed at all, is no ground for an error. Nor is
// X.dev0, which a project's main branch bears for the whole time between two releases.
void soften_unsure(const Environment& environment, std::vector<Finding>& findings) {
  const auto is_unsure = [&](const std::string& name) {
    const Package* package = environment.package(name);
    return package != nullptr && (package->unsure || package->version.ends_with(".dev0"));
  };
  for (auto& finding : findings) {
    if (finding.status == Status::predicted && finding.expected_error.empty() && finding.chain.empty() &&
        std::any_of(finding.subjects.begin(), finding.subjects.end(), is_unsure))
      finding.severity = std::min(finding.severity, Severity::warning);
  }
}

// A container's forward-compatibility driver shows in no report, but its effect does.
void drop_disproved(const Snapshot& snapshot, std::vector<Finding>& findings) {
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.status == Status::predicted && has(finding.subjects, "driver") &&
           snapshot.fact(fact::cuda_works).is_known();
  });
}

void warn_of_fresh_install(const Environment& environment, std::vector<Finding>& findings) {
  if (environment.snapshot().basis != Basis::requirements) return;
  FreshInstall install = pick_newest(environment.snapshot(), environment.catalogue());
  for (const auto& name : assume_default_builds(install.snapshot, environment.catalogue()))
    add_once(install.picked, name);
  Verdict then;
  apply_rules(Environment(install.snapshot, environment.catalogue()), {}, then);
  for (auto& finding : then.findings) {
    Strings picks;
    for (const auto& name : finding.subjects) {
      if (has(install.picked, name)) picks.push_back(install.snapshot.packages.at(name).label());
    }
    const auto is_same = [&](const Finding& other) { return other.rule == finding.rule; };
    if (picks.empty() || finding.severity != Severity::error ||
        std::any_of(findings.begin(), findings.end(), is_same))
      continue;
    finding.severity = Severity::warning;
    finding.title = "A fresh install may pick " + join_in_prose(picks) + ": " + finding.title;
    findings.push_back(std::move(finding));
  }
}

void read_failures(const std::vector<Log>& logs, Verdict& verdict) {
  for (const auto& log : logs) {
    FailureList found = find_failures(log);
    std::move(found.failures.begin(), found.failures.end(), std::back_inserter(verdict.failures));
    if (found.left_out > 0) {
      verdict.problems.push_back(
          {Problem::Kind::limit,
           fmt::format("{} in the middle of {}, past the limit of {}", counted(found.left_out, "exception"),
                       log.display_name(), most_failures)});
    }
  }
}

// Everything after this takes a finding's first subject.
void give_subjects(std::vector<Finding>& findings) {
  for (auto& finding : findings) {
    if (finding.subjects.empty()) finding.add_subject("python");
  }
}

// A pack can retire a check as it can a rule.
void drop_withdrawn(const Catalogue& catalogue, std::vector<Finding>& findings) {
  std::erase_if(findings,
                [&](const Finding& finding) { return !catalogue.rule(finding.rule)->withdrawn.empty(); });
}

Verdict judge_unranked(const Environment& environment, const std::vector<Log>& logs) {
  Verdict verdict;
  std::vector<Finding>& findings = verdict.findings;
  std::vector<Pass> passes{{"rules", "", [&] { apply_rules(environment, logs, verdict); }}};
  const auto add_check = [&](Check* check, std::string_view name) {
    passes.push_back({name, "", [&, check] { check(environment, findings); }});
  };
#define TENSORDOCTOR_ADD_CHECK(function, name) add_check(function, name);
  TENSORDOCTOR_CHECKS(TENSORDOCTOR_ADD_CHECK)
  passes.insert(
      passes.end(),
      {
          {"overruled", "the installed build has code for this GPU",
           [&] { drop_overruled_gpu_rules(environment, findings); }},
          {"fresh install", "", [&] { warn_of_fresh_install(environment, findings); }},
          {"failures", "", [&] { read_failures(logs, verdict); }},
          {"complaints", "", [&] { apply_complaints(environment, logs, verdict); }},
          {"named packages", "", [&] { note_named_subjects(environment, logs, findings); }},
          {"other frameworks", "the log is another framework's",
           [&] { drop_other_frameworks(environment, logs, verdict.failures, findings); }},
          {"failed installs", "the installer's own report says more",
           [&] { report_failed_installs(environment, logs, findings); }},
          {"imports", "", [&] { report_import_failures(environment, verdict.failures, findings); }},
          {"traceback", "the traceback, or a rule that fits it better, points to other packages",
           [&] { attribute_failures(environment, verdict.failures, findings); }},
          {"import test", "", [&] { check_import_tests(environment, findings); }},
          {"which Python", "the traceback is of files that have since been replaced",
           [&] { check_which_python(environment, verdict.failures, findings); }},
          {"subjects", "", [&] { give_subjects(findings); }},
          {"overrides", "", [&] { lower_overridden(environment, findings); }},
          {"reach", "", [&] { lower_unreached(environment, findings); }},
          {"unsure versions", "", [&] { soften_unsure(environment, findings); }},
          {"disproved", "the report shows that CUDA works",
           [&] { drop_disproved(environment.snapshot(), findings); }},
          {"withdrawn", "it is withdrawn", [&] { drop_withdrawn(environment.catalogue(), findings); }},
      });
  run_passes(passes, verdict);
  std::erase_if(verdict.undecided, [&](const Undecided& open) {
    return std::any_of(findings.begin(), findings.end(),
                       [&](const Finding& finding) { return finding.rule == open.rule; });
  });
  return verdict;
}

}  // namespace

bool Verdict::reaches(Severity threshold) const {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& finding) { return finding.reaches(threshold); });
}

Verdict judge(const Snapshot& snapshot, const Catalogue& catalogue, const std::vector<Log>& logs) {
  const Environment environment(snapshot, catalogue);
  Verdict verdict = judge_unranked(environment, logs);
  rank_findings(verdict, environment, [&](const Snapshot& changed) {
    return judge_unranked(Environment(changed, catalogue), logs).findings;
  });
  return verdict;
}

}  // namespace tensordoctor
