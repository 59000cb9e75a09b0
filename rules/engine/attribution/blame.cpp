#include "rules/engine/attribution/blame.hpp"

#include "rules/engine/attribution/import_findings.hpp"
#include "rules/engine/checks/demands.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

// The one package in a report that needs `name`, not counting those that it brought in. Else empty.
std::string sole_dependent(const Environment& environment, const std::string& name) {
  const auto demands = collect_demands(environment);
  const auto dependents_of = [&](const std::string& package) {
    Strings names;
    if (const auto found = demands.find(package); found != demands.end()) {
      for (const auto& demand : found->second) add_once(names, demand.origin->name);
    }
    return names;
  };
  const Strings all = dependents_of(name);
  Strings outermost = all;
  std::erase_if(outermost, [&](const std::string& dependent) {
    const Strings above = dependents_of(dependent);
    return std::find_first_of(above.begin(), above.end(), all.begin(), all.end()) != above.end();
  });
  return outermost.size() == 1 ? outermost.front() : "";
}

void add_asker(Finding& finding, const std::vector<Failure>& failures, const LackFinder& finder,
               const Environment& environment) {
  bool has_frames = false;
  for (const auto& failure : failures) {
    if (!has(finding.logged->all_origins, failure.origin)) continue;
    has_frames = has_frames || !failure.frames.empty();
    // These errors are raised by any code, so their frames do not show who asked.
    if (failure.type == "RuntimeError" || failure.type == "AssertionError") continue;
    if (const std::string asker = finder.package_behind(failure, finding.subjects); !asker.empty()) {
      finding.add_subject(asker);
      finding.evidence.push_back({asker + " asked for it", failure.origin});
      if (const auto lack = finder.find(failure); lack && lack->asker == asker)
        name_asker_in_fixes(environment, *lack, finding);
      return;
    }
  }
  if (has_frames || environment.snapshot().basis != Basis::report) return;
  if (const std::string asker = sole_dependent(environment, finding.subjects.front()); !asker.empty())
    finding.add_subject(asker);
}

bool is_in_traceback(const Environment& environment, const std::string& name,
                     const std::vector<Failure>& failures) {
  Strings modules;
  for (const auto& failure : failures) {
    if (contains(replace_all(failure.line, "_", "-"), name)) return true;
    for (const auto& frame : failure.frames) add_once(modules, frame.module);
  }
  return std::any_of(modules.begin(), modules.end(), [&](const std::string& module) {
    return distribution_of_module(environment, module) == name;
  });
}

// Frameworks share libraries and their errors, so one framework's rule may match another's traceback.
bool is_about_another_framework(const Environment& environment, const Strings& unseen,
                                const std::vector<Failure>& failures) {
  const Table& frameworks = environment.catalogue().table("frameworks");
  return std::any_of(unseen.begin(), unseen.end(),
                     [&](const std::string& name) { return frameworks.row(name) != nullptr; }) &&
         std::any_of(frameworks.rows.begin(), frameworks.rows.end(), [&](const Table::Row& row) {
           return is_in_traceback(environment, std::string(cell(&row, "key")), failures);
         });
}

// Of rules that match one line, a guess must not bring in a package of which there is no sign, and one about
// a single package gives way to a confirmed one about that package and another.
bool supersedes(const Finding& other, const Finding& finding, const Strings& unseen) {
  if (!other.logged || other.severity == Severity::note ||
      !has(other.logged->all_origins, finding.logged->origin))
    return false;
  if (other.status == Status::confirmed && finding.subjects.size() == 1)
    return other.subjects.size() > 1 && has(other.subjects, finding.subjects.front());
  return finding.status == Status::likely && finding.subjects.size() > 1 && other.subjects.size() == 1 &&
         has(finding.subjects, other.subjects.front()) &&
         std::any_of(unseen.begin(), unseen.end(), [&](const std::string& name) {
           return !has(other.subjects, name) && !has(finding.named_subjects, name);
         });
}

// Of two guesses at one line, the one about a pair wins if the report names the second package.
bool knows_the_second_party(const Finding& other, const Finding& finding) {
  const auto is_named = [&](const std::string& name) {
    return name == finding.subjects.front() || has(other.named_subjects, name);
  };
  return finding.status == Status::likely && finding.logged && finding.subjects.size() == 1 && other.logged &&
         other.subjects.size() == 2 && has(other.subjects, finding.subjects.front()) &&
         has(other.logged->all_origins, finding.logged->origin) &&
         std::ranges::all_of(other.subjects, is_named);
}

// Adds to the finding's support, and returns the packages it names of which there is no sign.
Strings weigh_subjects(Finding& finding, const std::vector<Failure>& failures, const LackFinder& finder,
                       const Environment& environment) {
  Strings unseen;
  for (const auto& name : finding.subjects) {
    if (!finder.is_known(name)) continue;
    const bool is_traced =
        contains(lower(finding.logged->line), name) || is_in_traceback(environment, name, failures);
    const bool is_listed = environment.package(name) != nullptr;
    finding.support +=
        (is_traced ? 4 : 0) + (is_listed ? 2 : 0) + (has(finding.named_subjects, name) ? 1 : 0);
    if (!is_traced && !is_listed) unseen.push_back(name);
  }
  return unseen;
}

// A rule that holds without the log is only predicted, if another finding fits the packages in the traceback.
void unconfirm_bystanders(std::vector<Finding>& findings, const std::vector<Failure>& failures,
                          const LackFinder& finder, const Environment& environment) {
  const auto is_told = [&](const Lack& lack) {
    return std::ranges::any_of(findings, [&](const Finding& other) {
      return other.status != Status::likely && !other.is(Trait::requirements) &&
             (other.logged || other.severity == Severity::error) && has(other.subjects, lack.asker) &&
             has(other.subjects, lack.provider);
    });
  };
  for (auto& finding : findings) {
    const Rule& rule = *environment.catalogue().rule(finding.rule);
    if (!finding.logged || finding.status != Status::confirmed || rule.is_check || rule.needs_log ||
        rule.log_suffices)
      continue;
    const auto is_of_another = [&](const Failure& failure) {
      if (!has(finding.logged->all_origins, failure.origin)) return false;
      const auto lack = asked_by_another(failure, finding.subjects, failures, finder, environment);
      return lack && is_told(*lack);
    };
    if (std::ranges::none_of(failures, is_of_another)) continue;
    finding.status = Status::predicted;
    finding.logged.reset();
  }
}

}  // namespace

std::optional<Lack> asked_by_another(const Failure& failure, const Strings& suspects,
                                     const std::vector<Failure>& failures, const LackFinder& finder,
                                     const Environment& environment) {
  auto lack = failure.is_doubtful ? std::nullopt : finder.find(failure);
  if (!lack || lack->asker == lack->provider || environment.package(lack->asker) == nullptr ||
      environment.package(lack->provider) == nullptr)
    return std::nullopt;
  Strings askers = suspects;
  std::erase(askers, lack->provider);
  std::erase_if(askers,
                [&](const std::string& name) { return environment.snapshot().package(name) == nullptr; });
  const auto is_traced = [&](const std::string& name) {
    return name == lack->asker || is_in_traceback(environment, name, failures);
  };
  return askers.empty() || std::ranges::any_of(askers, is_traced) ? std::nullopt : lack;
}

void relate_to_failures(std::vector<Finding>& findings, const std::vector<Failure>& failures,
                        const LackFinder& finder, const Environment& environment) {
  unconfirm_bystanders(findings, failures, finder, environment);
  const std::vector<Finding> all = findings;
  Strings superseded;
  for (auto& finding : findings) {
    if (!finding.logged || finding.severity == Severity::note) continue;
    const Strings unseen = weigh_subjects(finding, failures, finder, environment);
    // The traceback shows who asked, and it is not the package that the rule has in mind.
    const auto blames_another = [&](const Failure& failure) {
      const auto lack =
          has(finding.logged->all_origins, failure.origin) ? finder.find(failure) : std::nullopt;
      return lack && !failure.is_doubtful && !lack->asker.empty() && !has(finding.subjects, lack->asker) &&
             std::any_of(unseen.begin(), unseen.end(),
                         [&](const std::string& name) { return name != lack->provider; });
    };
    const bool is_misplaced = finding.status == Status::likely && !unseen.empty() &&
                              (std::any_of(failures.begin(), failures.end(), blames_another) ||
                               is_about_another_framework(environment, unseen, failures));
    if (is_misplaced || std::any_of(all.begin(), all.end(),
                                    [&](const Finding& other) { return supersedes(other, finding, unseen); }))
      superseded.push_back(finding.rule);
    if (finding.subjects.size() == 1) add_asker(finding, failures, finder, environment);
  }
  for (const auto& finding : all) {
    const auto wins = [&](const Finding& other) {
      return !has(superseded, other.rule) && knows_the_second_party(other, finding);
    };
    if (std::ranges::any_of(all, wins)) superseded.push_back(finding.rule);
  }
  std::erase_if(findings, [&](const Finding& finding) { return has(superseded, finding.rule); });
}

}  // namespace tensordoctor
