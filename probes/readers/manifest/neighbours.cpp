#include "probes/readers/manifest/neighbours.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "base/toml.hpp"
#include "base/wildcards.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_included = 100;
constexpr std::size_t most_local_projects = 1000;

}  // namespace

const Result<Neighbours::Requirements>& Neighbours::requirements(const std::string& from,
                                                                 const std::string& path) {
  const Path key{parent_path(from), path};
  if (const auto known = requirements_.find(key); known != requirements_.end()) return known->second;
  if (requirements_.size() == most_included)
    throw SourceError({}, 0, fmt::format("more than {} files are included", most_included));
  auto read = project_.open({from}, path).map([](const Log& file) {
    return Requirements{file.name, requirements_in(file)};
  });
  return requirements_.emplace(key, std::move(read)).first->second;
}

std::optional<Manifest> Neighbours::load(const std::string& from, const std::string& path) const {
  const auto file = project_.open({from}, path);
  if (!file) return std::nullopt;
  try {
    if (path.ends_with(".toml")) return pyproject_manifest(parse_toml(file->text), *file);
    return path.ends_with(".py") ? setup_py_manifest(*file) : setup_cfg_manifest(*file);
  } catch (const SourceError& error) {
    const Origin place = file->origin(static_cast<std::size_t>(error.position.line));
    throw SourceError({}, 0, place.text() + ": " + error.what());
  }
}

void Neighbours::complete(Manifest& manifest) const {
  for (const char* name : {"setup.py", "setup.cfg"}) {
    if ((manifest.required && manifest.extras) || file_name(manifest.file) == name) continue;
    auto other = load(manifest.file, name);
    if (!other) continue;
    if (manifest.name.empty()) manifest.name = other->name;
    if (manifest.python.empty())
      std::tie(manifest.python, manifest.python_origin) = std::tie(other->python, other->python_origin);
    if (!manifest.required) manifest.required = std::move(other->required);
    if (!manifest.dynamic) manifest.dynamic = other->dynamic;
    if (!manifest.extras && other->extras)
      std::tie(manifest.extras, manifest.computed_extras) = std::tie(other->extras, other->computed_extras);
  }
}

Result<const Manifest*> Neighbours::project_in(const std::string& from, const std::string& folder) {
  if (projects_.size() == most_local_projects)
    throw SourceError({}, 0, fmt::format("more than {} local projects are named", most_local_projects));
  const auto [entry, is_new] = projects_.try_emplace({parent_path(from), folder});
  Result<std::optional<Manifest>>& manifest = entry->second;
  try {
    for (const char* name : {"pyproject.toml", "setup.py", "setup.cfg"}) {
      if (!is_new || *manifest) break;
      auto loaded = load(from, join_path(folder, name));
      if (loaded) complete(*loaded);
      manifest = std::move(loaded);
    }
  } catch (const SourceError& error) {
    manifest = failure(error.what());
  }
  return manifest.map([](const std::optional<Manifest>& found) { return found ? &*found : nullptr; });
}

Strings Neighbours::folders_matching(const std::string& from, const Strings& globs) const {
  Strings all;
  for (const auto& glob : globs) {
    Strings folders{""};
    for (const auto part : split(glob, '/')) {
      if (part.empty() || part == ".") continue;
      const bool is_literal = part.find_first_of("*?") == std::string_view::npos;
      for (const auto& folder : std::exchange(folders, {})) {
        for (const auto& name :
             is_literal ? Strings{std::string(part)} : project_.folders_in({from}, folder)) {
          if (matches_wildcards(part, name) && folders.size() <= most_local_projects)
            folders.push_back(join_path(folder, name));
        }
      }
    }
    all.insert(all.end(), folders.begin(), folders.end());
  }
  return all;
}

UvWorkspace Neighbours::workspace_at(const Manifest& root) {
  UvWorkspace workspace{&root};
  if (!root.name.empty()) workspace.members[root.name] = &root;
  const Strings excluded = folders_matching(root.file, root.uv.excluded_members);
  for (const auto& folder : folders_matching(root.file, root.uv.members)) {
    if (has(excluded, folder)) continue;
    const auto member = project_in(root.file, folder);
    if (!member) workspace.faults.push_back(member.error());
    if (member && *member != nullptr && !(*member)->name.empty())
      workspace.members.emplace((*member)->name, *member);
  }
  return workspace;
}

const UvWorkspace& Neighbours::workspace_of(const Manifest& manifest) {
  const auto known = [&](const Manifest& root) -> const UvWorkspace& {
    if (!workspaces_.contains(root.file)) workspaces_[root.file] = workspace_at(root);
    return workspaces_[root.file];
  };
  if (!manifest.uv.members.empty() || file_name(manifest.file) != "pyproject.toml") return known(manifest);
  for (const char* above : {"..", "../..", "../../..", "../../../.."}) {
    const Manifest* root = project_in(manifest.file, above).value_or(nullptr);
    if (root != nullptr && !root->uv.members.empty() && known(*root).members.contains(manifest.name))
      return known(*root);
  }
  return known(manifest);
}

}  // namespace tensordoctor
