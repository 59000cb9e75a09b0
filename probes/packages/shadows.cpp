#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// The folders searched before the standard library: the working folder, then PYTHONPATH.
Strings leading_folders(const Host& host, const ProbeOptions& options, const Snapshot& snapshot) {
  Strings folders;
  if (options.import_path.empty() && host.setting("PYTHONSAFEPATH").empty())
    folders.push_back(host.working_folder());
  for (const auto& entry : snapshot.fact(fact::python_path).values) {
    if (has(snapshot.fact(fact::python_stdlib).values, entry)) break;
    add_once(folders, entry);
  }
  return folders;
}

// A bare folder without __init__.py loses to an installed package, so it does not count.
std::optional<std::string> importable_path(const Host& host, const std::string& folder,
                                           const std::string& module) {
  const std::string base = join_path(folder, module);
  if (host.exists(base + "/__init__.py")) return base;
  if (host.exists(base + ".py")) return base + ".py";
  return std::nullopt;
}

std::optional<Shadow> find_shadow(const Host& host, const Snapshot& snapshot, const std::string& folder,
                                  const std::string& module, const Package* owner) {
  if (owner != nullptr && (owner->editable || host.resolved(owner->location) == host.resolved(folder)))
    return std::nullopt;
  if (has(snapshot.fact(fact::python_stdlib).values, folder)) return std::nullopt;
  const auto path = importable_path(host, folder, module);
  if (!path) return std::nullopt;
  const bool in_checkout = !path->ends_with(".py") &&
                           (host.exists(folder + "/pyproject.toml") || host.exists(folder + "/setup.py"));
  return Shadow{module, *path, owner == nullptr ? "" : owner->name, in_checkout};
}

}  // namespace

void probe_shadows(const Host& host, const ProbeOptions& options, const Snapshot& known, Snapshot& found) {
  if (!known.fact(fact::python_stdlib).is_known()) return;
  // Null stands for the standard library, which comes first on the path.
  ByName<const Package*> owners;
  for (const auto& folder : known.fact(fact::python_stdlib).values) {
    // On Windows the path also has the interpreter's own folder, with its Scripts, Tools and so on.
    if (host.is_windows() && host.exists(folder + "/python.exe")) continue;
    for (const auto& name : host.names_in(folder)) owners.emplace(cut(name, ".").first, nullptr);
  }
  for (const auto& [name, package] : known.packages) {
    for (const auto& module : package.modules) owners.emplace(module, &package);
  }
  for (const auto& folder : leading_folders(host, options, known)) {
    for (const auto& name : host.names_in(folder)) {
      const auto owner = owners.find(cut(name, ".").first);
      if (owner == owners.end() || name.starts_with("__")) continue;
      auto shadow = find_shadow(host, known, folder, owner->first, owner->second);
      if (shadow && !has(found.shadows, *shadow)) found.shadows.push_back(std::move(*shadow));
    }
  }
}

}  // namespace tensordoctor
