#include "probes/python/places.hpp"

#include "probes/host/path.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

Strings paths_fitting(const Host& host, const std::string& folder, std::string_view part) {
  // Such a folder holds data, and no environments.
  constexpr std::size_t most_names = 1000;
  if (!contains(part, "*")) return {absolute_path(folder, part)};
  const Strings names = host.names_in(folder);
  Strings paths;
  if (names.size() > most_names) return paths;
  for (const auto& name : names) {
    if (matches_pattern(name, std::string(part))) paths.push_back(join_path(folder, name));
  }
  return paths;
}

}  // namespace

Strings expand_place(const Host& host, std::string_view place, const std::string& folder) {
  std::string start = place.starts_with('/') ? "/" : folder;
  if (const auto [first, rest] = cut(place, "/"); first == "~" || first.starts_with('$')) {
    start = first == "~" ? host.home() : host.path_setting(std::string(first.substr(1)));
    if (start.empty()) return {};
    place = rest;
  }
  Strings paths{absolute_path(folder, start)};
  for (const auto part : split(place, '/')) {
    for (const auto& path : std::exchange(paths, {})) {
      for (auto& inner : paths_fitting(host, path, part)) {
        if (host.exists(inner)) paths.push_back(std::move(inner));
      }
    }
  }
  return paths;
}

}  // namespace tensordoctor
