#include "rules/engine/checks/demands.hpp"

#include <set>

namespace tensordoctor {

namespace {

// Only where that is plain without parsing the marker.
bool is_for_another_extra(std::string_view text, const std::string& extra) {
  const auto [before, named] = cut(text, "extra == ");
  if (named.empty()) return false;
  const auto name = trim(named, "\"'");
  const bool ends_marker = is_package_name(name);
  const bool binds_all =
      !contains(text, " or ") || (ends_marker && before.ends_with(") and ") && contains(before, "; (") &&
                                  std::count(before.begin(), before.end(), ')') == 1);
  return binds_all && (extra.empty() || (ends_marker && normalize_name(name) != extra));
}

}  // namespace

const Package* find_dependency(const Environment& environment, std::string_view name) {
  const Package* package = environment.package(name);
  return package != nullptr ? package : environment.package(environment.provided_name(name));
}

ByName<std::vector<Demand>> collect_demands(const Environment& environment) {
  struct WantedExtra {
    const Package* package;
    std::string extra;
    const Package* origin;
  };
  std::vector<WantedExtra> requests;
  for (const auto& [name, package] : environment.snapshot().packages)
    requests.push_back({&package, "", &package});

  const MarkerEnvironment plain = marker_environment(environment.snapshot());
  MarkerEnvironment with_extra = plain;
  std::set<std::pair<const Package*, std::string>> requested;
  ByName<std::vector<Demand>> demands;
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const WantedExtra request = requests[i];
    with_extra["extra"] = request.extra;
    for (const auto& text : request.package->requirements) {
      // Most lines of most packages are for extras, and parsing them would be most of our time.
      if (is_for_another_extra(text, request.extra)) continue;
      auto requirement = Requirement::parse(text);
      if (!requirement || requirement->applies(with_extra) != Truth::yes) continue;
      if (!request.extra.empty() && requirement->applies(plain) == Truth::yes) continue;
      const Package* needed = find_dependency(environment, requirement->name);
      for (const auto& extra : requirement->extras) {
        if (needed != nullptr && requested.emplace(needed, extra).second)
          requests.push_back({needed, extra, request.origin});
      }
      const std::string name = needed == nullptr ? requirement->name : needed->name;
      if (needed != request.package)
        demands[name].push_back({request.package, std::move(*requirement), request.origin});
    }
  }
  return demands;
}

}  // namespace tensordoctor
