#include "rules/engine/verdict/fresh_install.hpp"

#include "rules/engine/checks/demands.hpp"
#include "rules/engine/inference/releases.hpp"

namespace tensordoctor {
namespace {

bool fits(const Package& release, const Environment& environment) {
  const auto python = Version::parse(environment.snapshot().value(fact::python_version));
  const auto pythons = Range::parse(release.requires_python);
  if (python && pythons && Range::series(*python).within(*pythons) == Truth::no) return false;
  const MarkerEnvironment markers = marker_environment(environment.snapshot());
  return std::none_of(release.requirements.begin(), release.requirements.end(), [&](const std::string& text) {
    const auto requirement = Requirement::parse(text);
    const Package* other = requirement ? find_dependency(environment, requirement->name) : nullptr;
    return other != nullptr && !environment.snapshot().overridden.contains(other->name) &&
           requirement->applies(markers) != Truth::no &&
           other->versions().value_or(Range::everything()).within(Range::of(requirement->specifier)) ==
               Truth::no;
  });
}

std::optional<Package> newest_within(const Range& allowed, const std::string& name,
                                     const Environment& environment) {
  std::vector<Package> releases = declared_releases(environment.catalogue(), name);
  if (releases.empty()) {
    for (const auto& series : series_of(environment.catalogue(), name)) {
      const Range part = Range::series(series.version).intersection(allowed);
      if (!part.empty())
        releases.push_back({.name = name, .version = series.version.text(), .range = part.specifier_text()});
    }
  }
  for (; !releases.empty(); releases.pop_back()) {
    if (releases.back().versions().value_or(Range()).within(allowed) == Truth::yes &&
        fits(releases.back(), environment))
      return releases.back();
  }
  return std::nullopt;
}

// False when there is no more to pick.
bool pick_one(FreshInstall& install, const Catalogue& catalogue, Strings& candidates) {
  Snapshot& snapshot = install.snapshot;
  const Environment environment(snapshot, catalogue);
  const auto demands = collect_demands(environment);
  const auto next = std::find_if(candidates.begin(), candidates.end(), [&](const std::string& name) {
    const Package* listed = environment.package(name);
    return listed == nullptr
               ? demands.contains(name)
               : listed->name == name && listed->installer != "conda" && listed->location.empty() &&
                     (listed->version.empty() || !listed->range.empty());
  });
  if (next == candidates.end()) return false;
  const std::string name = *next;
  candidates.erase(next);

  const Package* listed = snapshot.package(name);
  Range allowed = listed == nullptr ? Range::everything() : listed->versions().value_or(Range());
  if (const auto constraint = snapshot.constraints.find(name); constraint != snapshot.constraints.end())
    allowed = allowed.intersection(Range::parse(constraint->second).value_or(Range::everything()));
  if (const auto asked = demands.find(name); asked != demands.end() && !snapshot.overridden.contains(name)) {
    for (const auto& demand : asked->second)
      allowed = allowed.intersection(Range::of(demand.requirement.specifier));
  }
  if (auto release = newest_within(allowed, name, environment)) {
    release->origin = listed == nullptr ? "not listed" : listed->origin;
    snapshot.packages[name] = std::move(*release);
    install.picked.push_back(name);
  }
  return true;
}

}  // namespace

FreshInstall pick_newest(const Snapshot& requirements, const Catalogue& catalogue) {
  // Packages whose requirements we know go first, and of those the ones that need most.
  std::vector<std::pair<std::size_t, std::string>> by_needs;
  for (const auto& row : catalogue.table("release-dates").rows) {
    const auto& declared = catalogue.table(cell(&row, "key")).rows;
    by_needs.emplace_back(declared.empty() ? 0 : cell(&declared.back(), "requires").size(),
                          cell(&row, "key"));
  }
  std::sort(by_needs.rbegin(), by_needs.rend());
  Strings candidates;
  for (const auto& entry : by_needs) candidates.push_back(entry.second);

  FreshInstall install{requirements};
  while (pick_one(install, catalogue, candidates)) {
  }
  return install;
}

}  // namespace tensordoctor
