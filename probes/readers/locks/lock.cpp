#include "probes/readers/locks/lock.hpp"

#include <fmt/core.h>

#include "base/toml.hpp"

namespace tensordoctor {
namespace {

// A paste may be only some of a lock's packages, so their own keys tell the format too.
Lock read_any_lock(const Node& document, const Project& project) {
  if (!document["packages"].key.empty()) return read_pylock(document, project);
  const auto any_package_has = [&](std::string_view key) {
    return std::ranges::any_of(document["package"].children,
                               [&](const Node& package) { return !package[key].key.empty(); });
  };
  if (!document["version"].key.empty() || any_package_has("wheels")) return read_uv_lock(document, project);
  const bool is_pdm = !document["metadata"]["lock_version"].key.empty() || any_package_has("marker");
  return is_pdm ? read_pdm_lock(document, project) : read_poetry_lock(document, project);
}

}  // namespace

std::size_t Lock::add_package(const Node& table, const Project& project) {
  const Node& name = table.at("name");
  if (!is_package_name(name.text())) name.reject("'" + name.scalar + "' is not a package's name");
  const std::string& version = table["version"].scalar;
  vertices.push_back({.entry = entries.size()});
  entries.push_back({{.name = normalize_name(name.scalar), .version = Version::parse(version) ? version : ""},
                     project.place_of(name)});
  return vertices.size() - 1;
}

void Lock::set_files(std::size_t vertex, const Views& files) {
  if (!std::ranges::all_of(files, [](std::string_view file) { return file.ends_with(".whl"); })) return;
  for (const auto file : files) entries[vertex].only_wheels.emplace_back(file.substr(file.rfind('/') + 1));
}

MarkerTable::Id Lock::add_markers(const Node& node) {
  std::vector<MarkerTable::Id> alternatives;
  for (const Node* marker : node.one_or_more()) alternatives.push_back(markers.add(marker->scalar));
  return alternatives.empty() ? MarkerTable::always : markers.add_group(Marker::Kind::any, alternatives);
}

Node pyproject_beside(const Project& project) {
  const auto file = project.open(project.file(), "pyproject.toml");
  try {
    return file ? parse_toml(file->text) : Node{};
  } catch (const SourceError& error) {
    project.claims().rest().add_problem(Problem::Kind::limit,
                                        fmt::format("{}, since {}", file->display_name(), error.what()));
    return {};
  }
}

bool read_toml_lock(const Node& document, Project& project) {
  if (!document["project"].key.empty()) return false;
  if (document["packages"].kind != Node::Kind::list && document["package"].kind != Node::Kind::list)
    return false;
  claim_each_way(read_any_lock(document, project), project);
  return true;
}

}  // namespace tensordoctor
