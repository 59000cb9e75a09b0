#include "rules/engine/verdict/ranking.hpp"

#include <set>
#include <tuple>

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/verdict/passes.hpp"

namespace tensordoctor {
namespace {

// Moves the findings that pass the test under findings[cause], and returns that one's new place.
std::size_t fold(std::vector<Finding>& findings, std::size_t cause,
                 const std::function<bool(const Finding&)>& is_consequence) {
  for (std::size_t i = findings.size(); i-- > 0;) {
    if (i == cause || !is_consequence(findings[i])) continue;
    Finding& root = findings[cause];
    root.severity = std::max(root.severity, findings[i].severity);
    root.consequences.insert(root.consequences.begin(), std::move(findings[i]));
    findings.erase(findings.begin() + static_cast<std::ptrdiff_t>(i));
    if (i < cause) --cause;
  }
  return cause;
}

// What would go away if the other copy were the one imported is that copy's doing.
std::size_t fold_into_copy(std::vector<Finding>& findings, std::size_t cause, const Environment& environment,
                           const Rejudge& rejudge) {
  const std::string name = findings[cause].subjects.front();
  const auto is_suspect = [&](const Finding& finding) {
    return has(finding.subjects, name) && !finding.is(Trait::second_copy) &&
           finding.severity != Severity::note && finding.status != Status::likely;
  };
  if (std::none_of(findings.begin(), findings.end(), is_suspect)) return cause;

  Snapshot swapped = environment.snapshot();
  const auto other = std::find_if(
      swapped.hidden_packages.begin(), swapped.hidden_packages.end(),
      [&](const Package& package) { return package.origin == findings[cause].evidence.back().origin; });
  std::swap(swapped.packages[name], *other);
  const std::vector<Finding> remaining = rejudge(swapped);
  cause = fold(findings, cause, [&](const Finding& finding) {
    return is_suspect(finding) && std::none_of(remaining.begin(), remaining.end(), [&](const Finding& still) {
             return still.rule == finding.rule && still.subjects == finding.subjects;
           });
  });

  Finding& root = findings[cause];
  for (const auto& consequence : root.consequences) {
    for (const auto& subject : consequence.subjects) root.add_subject(subject);
    if (consequence.logged)
      std::tie(root.status, root.logged) = std::tie(consequence.status, consequence.logged);
    if (root.symptom.empty()) root.symptom = consequence.symptom;
  }
  if (root.is(Trait::stale_record) && !root.consequences.empty()) {
    // The version on disk is the harmful one, so the other is the one to restore.
    const Wording say(environment, {{"stale_record", other->origin.text()}});
    root.fixes = {
        say.after_step(checks::duplicate_metadata::delete_record, reinstall_fix(swapped.packages[name]))};
  }
  return cause;
}

// A rule that has only prose must not cost the user the command of a finding that it folds.
void keep_commands(Finding& root) {
  const auto is_command = [](const Fix& fix) { return !fix.packages().empty(); };
  if (std::ranges::any_of(root.fixes, is_command)) return;
  std::vector<Fix> commands;
  for (const auto& consequence : root.consequences) {
    for (const auto& fix : consequence.fixes) {
      if (is_command(fix)) add_once(commands, fix);
    }
  }
  root.fixes.insert(root.fixes.begin(), commands.begin(), commands.end());
}

// A rule about the same two packages says more than their metadata does.
std::size_t fold_requirements(std::vector<Finding>& findings, std::size_t cause) {
  const Strings subjects = findings[cause].subjects;
  const std::size_t folded_before = findings[cause].consequences.size();
  cause = fold(findings, cause, [&](const Finding& finding) {
    return finding.is(Trait::requirements) && has(subjects, finding.subjects[0]) &&
           has(subjects, finding.subjects[1]);
  });
  if (findings[cause].consequences.size() > folded_before) keep_commands(findings[cause]);
  return cause;
}

// Such a package is the cause of whatever a log says of it.
bool is_for_another_python(const Finding& finding) {
  return finding.is(Trait::wrong_files) && finding.is(Trait::needs_other_release) &&
         finding.severity == Severity::error;
}

// A rule and the binaries may tell of one fault. The rule knows the cure, unless it is less sure or a library
// is being hidden.
void fold_binary_evidence(std::vector<Finding>& findings, const Catalogue& catalogue) {
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const bool cannot_load = is_for_another_python(findings[i]);
    if (findings[i].expected_error.empty() && !findings[i].is(Trait::outranks_rules) && !cannot_load)
      continue;
    const Finding seen = findings[i];
    const auto is_same_fault = [&](const Finding& other) {
      if (catalogue.rule(other.rule)->is_check || other.severity == Severity::note) return false;
      if (seen.logged && other.logged && has(other.logged->all_origins, seen.logged->origin)) return true;
      if (cannot_load) return other.logged && other.subjects.front() == seen.subjects.front();
      const auto is_shared = [&](const std::string& subject) { return has(other.subjects, subject); };
      if (seen.subjects.size() == 1) return other.logged && other.subjects == seen.subjects;
      return other.status != Status::likely &&
             std::all_of(seen.subjects.begin(), seen.subjects.end(), is_shared);
    };
    const auto rule = std::find_if(findings.begin(), findings.end(), is_same_fault);
    if (rule == findings.end()) continue;
    if (cannot_load || seen.is(Trait::outranks_rules) || rule->status == Status::likely ||
        rule->severity < seen.severity) {
      if (rule->logged)
        std::tie(findings[i].status, findings[i].logged) = std::tuple(Status::confirmed, rule->logged);
      i = fold(findings, i, is_same_fault);
    } else {
      rule->consequences.push_back(seen);
      findings.erase(findings.begin() + static_cast<std::ptrdiff_t>(i--));
    }
  }
}

// Several rules may share a signature. Once a line is explained, another rule stays only if the facts alone
// bear it out.
void drop_weaker_explanations(std::vector<Finding>& findings, const Catalogue& catalogue) {
  std::set<Origin> explained;
  std::erase_if(findings, [&](const Finding& finding) {
    if (!finding.logged) return false;
    if (explained.contains(finding.logged->origin) &&
        (finding.status == Status::likely || catalogue.rule(finding.rule)->needs_log))
      return true;
    explained.insert(finding.logged->origin);
    explained.insert(finding.logged->all_origins.begin(), finding.logged->all_origins.end());
    return false;
  });
}

void fold_requirements_into_rules(std::vector<Finding>& findings, const Catalogue& catalogue) {
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    const bool is_firm_rule = !catalogue.rule(finding.rule)->is_check && finding.status != Status::likely;
    if (is_firm_rule && finding.severity != Severity::note) i = fold_requirements(findings, i);
  }
}

void fold_into_copies(std::vector<Finding>& findings, const Environment& environment,
                      const Rejudge& rejudge) {
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (findings[i].is(Trait::second_copy)) i = fold_into_copy(findings, i, environment, rejudge);
  }
}

// A venv normally hides the copies outside it, so most hidden copies are not worth a finding.
void drop_harmless_copies(std::vector<Finding>& findings, const Environment& environment) {
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.is(Trait::harmless_alone) && finding.consequences.empty() &&
           !is_major_package(environment, finding.subjects.front());
  });
}

// The greater comes first, and the first member that differs decides.
struct Priority {
  bool is_not_noise;
  bool is_error_or_warning;
  bool comes_first;
  // What the log shows is what the user came about.
  bool is_confirmed;
  bool is_likely;
  Severity severity;
  // A Python that will not start, or a wrong file in an import's way, comes before what follows from
  // versions.
  bool is_structural;
  bool is_in_own_code;
  bool stops_an_import;
  bool says_more_than_metadata;
  bool says_more_than_traceback;
  bool holds_without_log;
  int support;
  std::size_t logged_evidence;

  auto operator<=>(const Priority&) const = default;
};

Priority priority_of(const Finding& finding, const Catalogue& catalogue) {
  const Rule& rule = *catalogue.rule(finding.rule);
  return {.is_not_noise = !finding.harmless,
          .is_error_or_warning = finding.severity != Severity::note,
          .comes_first = finding.is(Trait::comes_first) && finding.status == Status::confirmed,
          .is_confirmed = finding.status == Status::confirmed,
          .is_likely = finding.status == Status::likely,
          .severity = finding.severity,
          .is_structural = (rule.is_check && !finding.is(Trait::requirements) && !finding.from_traceback &&
                            !finding.from_source) ||
                           (finding.subjects.front() == "python" && !finding.logged),
          .is_in_own_code = !finding.places.empty(),
          .stops_an_import = !finding.chain.empty(),
          .says_more_than_metadata = !finding.is(Trait::requirements),
          .says_more_than_traceback = !finding.from_traceback,
          .holds_without_log = finding.status != Status::confirmed || !rule.needs_log,
          .support = finding.support,
          .logged_evidence = finding.logged ? finding.evidence.size() : 0};
}

}  // namespace

void rank_findings(Verdict& verdict, const Environment& environment, const Rejudge& rejudge) {
  std::vector<Finding>& findings = verdict.findings;
  const Catalogue& catalogue = environment.catalogue();
  const Pass sort{"sort", "", [&] {
                    std::stable_sort(findings.begin(), findings.end(),
                                     [&](const Finding& a, const Finding& b) {
                                       return priority_of(a, catalogue) > priority_of(b, catalogue);
                                     });
                  }};
  run_passes(
      {sort,
       {"binary evidence", "both tell of one fault", [&] { fold_binary_evidence(findings, catalogue); }},
       sort,
       {"weaker explanations", "a finding that ranks higher explains the same line",
        [&] { drop_weaker_explanations(findings, catalogue); }},
       {"covered requirements", "that rule says more about the same packages",
        [&] { fold_requirements_into_rules(findings, catalogue); }},
       {"effects of copies", "it would go away with the other copy in use",
        [&] { fold_into_copies(findings, environment, rejudge); }},
       {"harmless copies", "nothing suffers from it, and it is no major package",
        [&] { drop_harmless_copies(findings, environment); }},
       sort},
      verdict);
}

}  // namespace tensordoctor
