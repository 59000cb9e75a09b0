#include "rules/engine/inference/releases.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {

std::vector<Series> series_of(const Catalogue& catalogue, std::string_view package) {
  std::vector<Series> all;
  for (const auto entry : cell_items(catalogue.table("release-dates").row(package), "series")) {
    const auto [number, day] = cut(entry, " ");
    if (const auto version = Version::parse(number)) all.push_back({*version, std::string(day)});
  }
  return all;
}

std::vector<Package> declared_releases(const Catalogue& catalogue, const std::string& package,
                                       std::string_view start) {
  std::vector<Package> releases;
  if (catalogue.table("release-dates").row(package) == nullptr) return releases;
  for (const auto& row : catalogue.table(package).rows) {
    const Views needs = cell_items(&row, "requires");
    for (const auto pin : cell_items(&row, "key")) {
      if (!trim(pin, "=").starts_with(start)) continue;
      releases.push_back({.name = package,
                          .version = std::string(trim(pin, "=")),
                          .requirements = {needs.begin(), needs.end()},
                          .requires_python = std::string(cell(&row, "python"))});
    }
  }
  return releases;
}

void add_declared_requirements(const Catalogue& catalogue, Package& package) {
  const auto versions = package.versions();
  if (!versions || package.version.empty()) return;
  const auto version = Version::parse(package.version);
  const bool has_series = version && version->release.size() > 1 && !contains(package.range, "|");
  const std::string series = has_series ? version->prefix(2).text() : "";
  std::optional<Package> common;
  for (const auto& release : declared_releases(catalogue, package.name, series)) {
    if (release.versions().value_or(Range()).within(*versions) != Truth::yes) continue;
    if (!common) common = release;
    std::erase_if(common->requirements,
                  [&](const std::string& text) { return !has(release.requirements, text); });
    if (common->requires_python != release.requires_python) common->requires_python.clear();
  }
  if (!common) return;
  if (package.requires_python.empty()) package.requires_python = common->requires_python;
  const auto name_in = [](const std::string& text) {
    return Requirement::parse(text).value_or(Requirement{}).name;
  };
  Strings stated;
  for (const auto& text : package.requirements) stated.push_back(name_in(text));
  for (const auto& text : common->requirements) {
    if (!has(stated, name_in(text))) package.requirements.push_back(text);
  }
}

}  // namespace tensordoctor
