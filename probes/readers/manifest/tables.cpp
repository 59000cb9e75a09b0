// Dependencies that are written as a table with a key for each package, and Pipfile, which has only those.

#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {

ManifestLine table_dependency(const std::string& name, const Node& value, const std::string& range,
                              const Strings& markers, const Log& file) {
  const Origin origin = origin_in(file, value);
  Strings terms;
  for (const auto& marker : markers) {
    if (!trim(marker).empty()) terms.push_back("(" + marker + ")");
  }
  auto requirement = Requirement::parse(terms.empty() ? name : name + ";" + join(terms, " and "));
  if (!requirement || (!range.empty() && !Range::parse(range)))
    return {ManifestLine::Skipped{Problem::Kind::unread, "is not a requirement"}, origin};
  for (const auto& extra : value["extras"].children)
    requirement->extras.push_back(normalize_name(extra.scalar));
  for (const char* key : {"git", "url", "file", "path"}) {
    if (value[key].scalar.empty()) continue;
    requirement->url = value[key].scalar;
    return dependency_on(*requirement, origin);
  }
  if (const auto specifier = Specifier::parse(range)) {
    requirement->specifier = *specifier;
    return dependency_on(*requirement, origin);
  }
  return {ManifestLine::Distribution{*requirement, range}, origin};
}

ManifestLines specifier_table(const Node& table, const Log& file) {
  ManifestLines dependencies;
  for (const auto& entry : table.children) {
    std::string range = entry.scalar + entry["version"].scalar;
    if (range == "*") range.clear();
    if (!range.empty() && is_digit(range.front())) range.insert(0, "==");
    Strings markers{entry["markers"].scalar, entry["env-markers"].scalar};
    // Pipenv also takes `sys_platform = "== 'linux'"`.
    for (const auto& field : entry.children) {
      if (const auto marker = field.key + " " + field.scalar; Marker::parse(marker))
        markers.push_back(marker);
    }
    dependencies.push_back(table_dependency(entry.key, entry, range, markers, file));
  }
  return dependencies;
}

std::optional<Manifest> pipfile_manifest(const Node& document, const Log& file) {
  if (document["packages"].kind != Node::Kind::map) return std::nullopt;
  Manifest manifest{.file = file.name, .required = specifier_table(document["packages"], file)};
  manifest.extras.emplace();
  if (const Node& python = document["requires"]["python_version"]; !python.scalar.empty()) {
    manifest.python = "==" + python.scalar + ".*";
    manifest.python_origin = origin_in(file, python);
  }
  for (const auto& table : document.children) {
    if (!has(Views{"source", "requires", "scripts", "pipenv", "packages"}, table.key))
      manifest.groups[table.key == "dev-packages" ? "dev" : normalize_name(table.key)] =
          specifier_table(table, file);
  }
  return manifest;
}

}  // namespace tensordoctor
