#include "rules/engine/attribution/upgrade_direction.hpp"

#include <fmt/core.h>

#include "rules/engine/checks/demands.hpp"
#include "rules/engine/checks/wording.hpp"
#include "rules/engine/inference/releases.hpp"

namespace tensordoctor {
namespace {

struct Dated {
  std::string name;
  std::optional<Version> installed;
  std::vector<Series> series;
  std::string day;  // of the installed series, if known

  Dated(const Environment& environment, const std::string& package)
      : name(package), series(series_of(environment.catalogue(), environment.provided_name(package))) {
    if (const Package* own = environment.package(package)) installed = Version::parse(own->version);
    for (const auto& each : series) {
      if (installed && each.version == installed->prefix(2)) day = each.day;
    }
  }

  // The series that was current on that day; empty if there was none.
  [[nodiscard]] std::string series_on(const std::string& when) const {
    std::string current;
    for (const auto& each : series) {
      if (!when.empty() && each.day <= when) current = each.version.text();
    }
    return current;
  }

  [[nodiscard]] bool is_newest() const { return !day.empty() && day == series.back().day; }
  [[nodiscard]] std::string sentence() const {
    return fmt::format("{} {} came out on {}", name, installed.value_or(Version{}).prefix(2).text(), day);
  }
  [[nodiscard]] Fix upgrade(const Environment& environment) const {
    if (!installed)
      return Wording(environment, {{"asker_name", name}}).advice(checks::package_lacks_name::upgrade);
    return {.install = {{name, ">" + installed->without_local().text()}}};
  }
};

// A release of `package` from the time of `other`.
void add_contemporary(const Dated& package, const Dated& other, std::vector<Fix>& fixes) {
  const std::string series = package.series_on(other.day);
  if (!series.empty() && (!package.installed || package.installed->prefix(2).text() != series))
    fixes.push_back({.install = {{package.name, "==" + series + ".*"}}});
}

// With no dates, the oldest release that the asker says it takes is the one that it was surely written for.
std::optional<Fix> back_to_declared_floor(const Environment& environment, const std::string& asker,
                                          const std::string& provider) {
  auto demands = collect_demands(environment);
  // The provider may have been split off since from the package that the asker names.
  Strings names{provider};
  for (const auto& demand : demands[provider]) {
    if (demand.requirer->modules.empty()) names.push_back(demand.requirer->name);
  }
  for (const auto& name : names) {
    const Package* package = environment.snapshot().package(name);
    const auto installed = package == nullptr ? std::nullopt : Version::parse(package->version);
    for (const auto& [requirer, requirement, origin] : installed ? demands[name] : std::vector<Demand>{}) {
      const auto floor = std::ranges::find(requirement.specifier.clauses, Operator::at_least, &Clause::op);
      if (requirer->name != asker || floor == requirement.specifier.clauses.end()) continue;
      for (const std::size_t parts : {1U, 2U}) {
        if (const Version ceiling = floor->version.prefix(parts).next_series(); ceiling <= *installed)
          return Fix{.install = {{name, ">=" + floor->version.text() + ",<" + ceiling.text()}}};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fix> upgrade_of(const Environment& environment, const std::string& package) {
  const Dated dated(environment, package);
  return dated.is_newest() ? std::nullopt : std::optional(dated.upgrade(environment));
}

Direction find_direction(const Environment& environment, const std::string& asker,
                         const std::string& provider) {
  const Dated asking(environment, asker);
  const Dated lacking(environment, provider);
  Direction direction;
  Strings dates;
  for (const Dated* dated : {&asking, &lacking}) {
    if (!dated->day.empty()) dates.push_back(dated->sentence());
  }
  direction.reason = join(dates, ", and ");

  const bool both_dated = dates.size() == 2;
  if (both_dated ? lacking.day > asking.day : lacking.is_newest()) {
    direction.provider = Direction::Provider::newer;
    if (!asking.is_newest()) direction.fixes.push_back(asking.upgrade(environment));
    add_contemporary(lacking, asking, direction.fixes);
  } else if (both_dated || asking.is_newest()) {
    direction.provider = Direction::Provider::older;
    add_contemporary(lacking, asking, direction.fixes);
    if (direction.fixes.empty()) direction.fixes.push_back(lacking.upgrade(environment));
    add_contemporary(asking, lacking, direction.fixes);
  } else {
    add_contemporary(lacking, asking, direction.fixes);
    add_contemporary(asking, lacking, direction.fixes);
  }
  const Wording say(environment, {{"asker_name", asker}, {"provider_name", provider}});
  if (auto fix =
          direction.fixes.empty() ? back_to_declared_floor(environment, asker, provider) : std::nullopt) {
    fix->advice = say(checks::package_lacks_name::declared_floor);
    direction.fixes.push_back(std::move(*fix));
  }
  if (direction.fixes.size() < 2)
    direction.fixes.push_back(say.advice(checks::package_lacks_name::same_time));
  return direction;
}

}  // namespace tensordoctor
