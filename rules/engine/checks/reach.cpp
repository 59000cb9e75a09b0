#include "rules/engine/checks/reach.hpp"

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/history/release_choice.hpp"

namespace tensordoctor {
namespace {

bool is_about_machine(const Finding& finding) {
  return std::ranges::any_of(finding.subjects, [](const std::string& subject) {
    return has(std::array{"os", "cpu", "gpu", "driver", "cuda", "cudnn", "glibc"}, subject) ||
           subject.starts_with("env:");
  });
}

// Of two packages that clash, the one that needs the other is the one that fails.
bool harms_only_spared(const Finding& finding, const Snapshot& snapshot, const Wanted& wanted) {
  const auto is_unharmed = [&](const std::string& name) {
    return snapshot.package(name) == nullptr || wanted.is_spared(name) ||
           std::ranges::any_of(finding.subjects, [&](const std::string& other) {
             const Package* dependent = snapshot.package(other);
             return other != name && dependent != nullptr && has(dependent->dependencies, name);
           });
  };
  return std::ranges::all_of(finding.subjects, is_unharmed) &&
         std::ranges::all_of(finding.chain,
                             [&](const ImportStep& step) { return wanted.is_spared(step.package); });
}

// For a list that does not say what needs what. A package that our data does not know may need any other.
Strings possible_needs(const Environment& environment, const Package& package) {
  Strings names;
  const PackageHistory* history = history_of(environment, package.name);
  const bool is_known = history != nullptr || !package.requirements.empty();
  for (const auto& [name, other] : environment.snapshot().packages) {
    if (!is_known || package.needs(name)) names.push_back(name);
  }
  if (history == nullptr) return names;
  for (const auto& dependency : history->dependencies(package.versions().value_or(Range::everything())))
    names.push_back(environment.distribution(dependency.provider));
  return names;
}

}  // namespace

Wanted::Wanted(const Environment& environment)
    : environment_(environment),
      demands_(collect_demands(environment)),
      reached_(environment.snapshot().reached_packages) {
  std::multimap<std::string_view, std::string> needs;
  for (const auto& [name, demands] : demands_) {
    for (const auto& demand : demands) needs.emplace(demand.origin->name, environment.distribution(name));
  }
  const bool has_graph = environment.snapshot().basis == Basis::installation ||
                         std::ranges::any_of(environment.snapshot().packages, [](const auto& entry) {
                           return !entry.second.dependencies.empty();
                         });
  Strings pending(reached_.begin(), reached_.end());
  const auto reach = [&](const std::string& name) {
    if (reached_.insert(name).second) pending.push_back(name);
  };
  while (!pending.empty()) {
    const std::string name = std::move(pending.back());
    pending.pop_back();
    for (auto [each, end] = needs.equal_range(name); each != end; ++each) reach(each->second);
    // The project's own code was read, which says more than what it declares.
    const Package* package = environment.snapshot().package(name);
    if (package == nullptr || package->editable) continue;
    std::ranges::for_each(has_graph ? package->dependencies : possible_needs(environment, *package), reach);
  }
}

// What conda's and the system's packages need of each other is not in Python's metadata.
bool Wanted::was_asked_for(std::string_view name) const {
  const Package* package = environment_.snapshot().package(name);
  if (package == nullptr) return false;
  return package->requested ||
         (!demands_.contains(name) && !demands_.contains(environment_.provided_name(name)) &&
          package->installer != "system" && package->installer != "conda");
}

bool Wanted::is_important(std::string_view name) const {
  const bool is_reached_in_files =
      environment_.snapshot().basis != Basis::installation && reached_.contains(name);
  return was_asked_for(name) || is_reached_in_files || is_major_package(environment_, name);
}

bool Wanted::is_spared(std::string_view name) const {
  const Snapshot& snapshot = environment_.snapshot();
  const Package* package = snapshot.package(name);
  if (package == nullptr) return false;
  if (!snapshot.code_paths.empty()) return !reached_.contains(name) && !is_framework(environment_, name);
  return !package->requested && !is_major_package(environment_, name) &&
         std::ranges::any_of(snapshot.packages, [&](const auto& other) {
           return other.first != name && has(other.second.dependencies, name);
         });
}

void lower_unreached(const Environment& environment, std::vector<Finding>& findings) {
  const Snapshot& snapshot = environment.snapshot();
  const bool has_code = !snapshot.code_paths.empty();
  if ((!has_code && snapshot.basis != Basis::lock) ||
      std::ranges::count(findings, Severity::error, &Finding::severity) == 0)
    return;
  const Wanted wanted(environment);
  const auto is_spared = [&](const std::string& subject) { return wanted.is_spared(subject); };
  for (auto& finding : findings) {
    if (finding.severity != Severity::error || finding.status != Status::predicted ||
        !finding.places.empty() || is_about_machine(finding) ||
        std::ranges::none_of(finding.subjects, is_spared) ||
        is_framework(environment, finding.subjects.front()) ||
        (!has_code && !harms_only_spared(finding, snapshot, wanted)))
      continue;
    finding.severity = Severity::warning;
    const Wording say(environment, {{"package", *std::ranges::find_if(finding.subjects, is_spared)}});
    finding.evidence.push_back({say(has_code ? checks::code_needs_missing_name::unreached
                                             : checks::code_needs_missing_name::not_asked_for),
                                ""});
  }
}

void lower_overridden(const Environment& environment, std::vector<Finding>& findings) {
  for (auto& finding : findings) {
    const auto chosen = std::ranges::find_if(finding.subjects, [&](const std::string& name) {
      return environment.snapshot().overridden.contains(name);
    });
    // An unmet requirement is lowered only if it is the one that was overridden, and a failed import is a
    // failure.
    if (finding.severity != Severity::warning || finding.status != Status::predicted ||
        chosen == finding.subjects.end() || finding.subjects.size() < 2 ||
        environment.catalogue().rule(finding.rule)->severity == Severity::error ||
        environment.catalogue().rule(finding.rule)->is_check)
      continue;
    finding.severity = Severity::note;
    finding.evidence.push_back(
        {Wording(environment, {{"package", *chosen}})(checks::unmet_requirement::overridden), ""});
  }
}

}  // namespace tensordoctor
