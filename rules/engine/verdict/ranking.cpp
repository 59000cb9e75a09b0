#include "rules/engine/verdict/ranking.hpp"

#include <set>
#include <tuple>

#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

bool is_about_copies(const Finding& finding) {
  return finding.rule == "hidden-copy" || finding.rule == "duplicate-metadata";
}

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
    return has(finding.subjects, name) && !is_about_copies(finding) && finding.severity != Severity::note &&
           finding.status != Status::likely;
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
  if (root.rule == "duplicate-metadata" && !root.consequences.empty()) {
    // The version on disk is the harmful one, so the other is the one to restore.
    root.fixes = {reinstall_fix(swapped.packages[name])};
    root.fixes.front().advice_comes_first = true;
    root.fixes.front().advice = "First delete " + other->origin.source;
  }
  return cause;
}

// A rule about the same two packages says more than their metadata does.
std::size_t fold_requirements(std::vector<Finding>& findings, std::size_t cause) {
  const Strings subjects = findings[cause].subjects;
  return fold(findings, cause, [&](const Finding& finding) {
    return finding.is_about_requirements() && has(subjects, finding.subjects[0]) &&
           has(subjects, finding.subjects[1]);
  });
}

// A rule and the binaries may tell of one fault. The rule knows the cure, unless a library is being hidden.
void fold_binary_evidence(std::vector<Finding>& findings, const Catalogue& catalogue) {
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (findings[i].expected_error.empty() && findings[i].rule != "missing-files") continue;
    const Finding seen = findings[i];
    const auto is_same_fault = [&](const Finding& other) {
      if (catalogue.rule(other.rule)->is_check || other.severity == Severity::note) return false;
      if (seen.logged && other.logged && has(other.logged->all_origins, seen.logged->origin)) return true;
      const auto is_shared = [&](const std::string& subject) { return has(other.subjects, subject); };
      if (seen.subjects.size() == 1) return other.logged && other.subjects == seen.subjects;
      return other.status != Status::likely &&
             std::all_of(seen.subjects.begin(), seen.subjects.end(), is_shared);
    };
    const auto rule = std::find_if(findings.begin(), findings.end(), is_same_fault);
    if (rule == findings.end()) continue;
    if (seen.rule == "library-shadowed" || seen.rule == "missing-files" || rule->status == Status::likely) {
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

// Lower comes first. What the log shows is what the user came about; a Python that will not start, or
// a wrong file in an import's way, comes before what follows from versions.
auto rank_of(const Finding& finding, const Environment& environment) {
  const bool is_problem = finding.severity != Severity::note;
  const bool is_check = environment.catalogue().rule(finding.rule)->is_check;
  const bool is_structural = (is_check && !finding.is_about_requirements() && !finding.from_traceback) ||
                             (finding.subjects.front() == "python" && !finding.logged);
  return std::tuple(
      finding.harmless, !is_problem, finding.status != Status::confirmed, finding.status != Status::likely,
      -static_cast<int>(finding.severity), !is_structural, finding.is_about_requirements(),
      finding.from_traceback,
      finding.status == Status::confirmed && environment.catalogue().rule(finding.rule)->needs_log,
      -finding.support, finding.logged ? -static_cast<int>(finding.evidence.size()) : 0);
}

}  // namespace

void rank_findings(std::vector<Finding>& findings, const Environment& environment, const Rejudge& rejudge) {
  const auto sort = [&] {
    std::stable_sort(findings.begin(), findings.end(), [&](const Finding& a, const Finding& b) {
      return rank_of(a, environment) < rank_of(b, environment);
    });
  };
  sort();
  fold_binary_evidence(findings, environment.catalogue());
  sort();
  drop_weaker_explanations(findings, environment.catalogue());
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const Finding& finding = findings[i];
    const bool is_firm_rule =
        !environment.catalogue().rule(finding.rule)->is_check && finding.status != Status::likely;
    if (is_firm_rule && finding.severity != Severity::note) i = fold_requirements(findings, i);
  }
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (is_about_copies(findings[i])) i = fold_into_copy(findings, i, environment, rejudge);
  }
  // Hiding a copy is what virtual environments are for.
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.rule == "hidden-copy" && finding.consequences.empty() &&
           !is_major_package(environment, finding.subjects.front());
  });
  sort();
}

}  // namespace tensordoctor
