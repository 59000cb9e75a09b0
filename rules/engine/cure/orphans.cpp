#include "rules/engine/cure/orphans.hpp"

#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {

Orphans::Orphans(const Environment& environment, std::vector<Change> changes, Negotiation& negotiation)
    : environment_(environment),
      changes_(std::move(changes)),
      negotiation_(negotiation),
      demands_(collect_demands(environment)) {}

// Those that only `leaving` needs, directly or not.
std::set<std::string> Orphans::left_behind_by(std::set<std::string> leaving) const {
  std::set<std::string> left;
  for (bool grew = true; std::exchange(grew, false);) {
    for (const auto& [name, demands] : demands_) {
      const Package* package = environment_.snapshot().package(name);
      if (package == nullptr || package->requested || leaving.contains(name) ||
          !negotiation_.why_fixed(name).empty() || is_major_package(environment_, name) ||
          std::ranges::count(changes_, name, &Change::name) > 0 ||
          !std::ranges::all_of(demands,
                               [&](const Demand& demand) { return leaving.contains(demand.requirer->name); }))
        continue;
      leaving.insert(name);
      left.insert(name);
      grew = true;
    }
  }
  return left;
}

// Only the resolver knows what the new releases need.
Request Orphans::needs_of_changes() const {
  Request request;
  for (const auto& [name, package] : environment_.snapshot().packages) {
    if (is_package_name(name) && Version::parse(package.version)) request.held[name] = package.version;
  }
  for (const auto& change : changes_) {
    request.held.erase(change.name);
    Strings extras;
    for (const auto& demand :
         demands_.contains(change.name) ? demands_.at(change.name) : std::vector<Demand>{}) {
      for (const auto& extra : demand.requirement.extras) add_once(extras, extra);
    }
    if (!change.after.empty())
      request.wanted[change.name + (extras.empty() ? "" : "[" + join(extras, ",") + "]")] =
          "==" + change.after;
  }
  return request;
}

std::vector<Change> Orphans::take_removals(const Strings& at_fault) {
  std::set<std::string> moved;
  std::set<std::string> frameworks;
  for (const auto& change : changes_) {
    if (change.before.empty() || change.before == change.after) continue;
    moved.insert(change.name);
    if (is_framework(environment_, change.name)) frameworks.insert(change.name);
  }
  const auto of_frameworks = frameworks.empty() ? std::set<std::string>{} : left_behind_by(frameworks);
  std::vector<Change> removals;
  for (const auto& name : left_behind_by(moved)) {
    const Package& package = *environment_.snapshot().package(name);
    const bool is_runtime =
        of_frameworks.contains(name) && (package.is_compiled_wheel() || package.modules.empty());
    const bool is_overwritten = std::ranges::any_of(
        package.modules, [&](const std::string& module) { return moved.contains(normalize_name(module)); });
    if ((is_runtime || is_overwritten || has(at_fault, name)) && !taken_.contains(name))
      removals.push_back({.name = name, .before = package.version});
  }
  if (removals.empty()) return {};
  const Proposal needed = negotiation_.look_up(needs_of_changes());
  if (!needed) return {};
  std::erase_if(removals, [&](const Change& removal) {
    return std::ranges::count(*needed, removal.name, &Change::name) > 0;
  });
  for (const auto& removal : removals) taken_.insert(removal.name);
  return removals;
}

}  // namespace tensordoctor
