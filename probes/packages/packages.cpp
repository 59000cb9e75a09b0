#include <set>

#include "base/parallel_for.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/packages/distribution.hpp"
#include "probes/packages/file_owners.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

ByName<std::vector<Package>> read_folder(const FileSystem& file_system, const std::string& folder,
                                         const Strings& names, Snapshot& snapshot) {
  constexpr std::size_t packages_per_thread = 16;
  Strings paths;
  for (const auto& name : names) {
    if (!is_metadata_name(name) && !(name == "EGG-INFO" && folder.ends_with(".egg"))) continue;
    const std::string path = join_path(folder, name);
    // pip renames a package's folders like this while it replaces them.
    if (name.starts_with('~') || name.starts_with('-')) {
      snapshot.damage.push_back({.kind = Damage::Kind::leftover,
                                 .path = path,
                                 .reason = "pip was interrupted while it replaced this package"});
    } else if (!name.starts_with('.')) {
      paths.push_back(path);
    }
  }
  std::vector<std::pair<std::optional<Package>, std::vector<Damage>>> results(paths.size());
  parallel_for(paths.size(), packages_per_thread, [&](std::size_t i) {
    results[i].first = read_distribution(file_system, folder, paths[i], results[i].second);
  });

  ByName<std::vector<Package>> copies;
  for (auto& [package, damage] : results) {
    snapshot.damage.insert(snapshot.damage.end(), damage.begin(), damage.end());
    if (package) copies[package->name].push_back(std::move(*package));
  }
  return copies;
}

// A zipped egg's metadata is not read, but its name says what it holds.
std::vector<Package> zipped_egg(const std::string& path) {
  const std::string name = file_name(path);
  const auto [project, rest] = cut(name, "-");
  return {{.name = normalize_name(project),
           .version = std::string(cut(rest, "-").first),
           .origin = path,
           .location = path}};
}

void add_copies(const FileSystem& file_system, std::vector<Package> copies, Snapshot& snapshot) {
  const auto differs = [&](const Package& copy) { return copy.version != copies.front().version; };
  if (std::any_of(copies.begin(), copies.end(), differs)) settle_duplicates(file_system, copies);
  for (auto& copy : copies) {
    // An egg-info outside the site folders is in a source tree, put on the path by "develop" or PYTHONPATH.
    if (copy.origin.source.ends_with(".egg-info") &&
        !has(snapshot.fact(fact::python_site_folders).values, copy.location)) {
      copy.editable = true;
    }
    if (snapshot.packages.contains(copy.name)) {
      snapshot.hidden_packages.push_back(std::move(copy));
    } else {
      Package& place = snapshot.packages[copy.name];
      place = std::move(copy);
    }
  }
}

// Code can be there without metadata, and then it is wrong to call it missing.
Strings unlisted_modules(const Strings& names, const Snapshot& snapshot) {
  std::set<std::string_view> listed;
  for (const auto& [name, package] : snapshot.packages)
    listed.insert(package.modules.begin(), package.modules.end());
  Strings modules;
  for (const auto& name : names) {
    const auto [stem, ending] = cut(name, ".");
    const bool is_code =
        ending.empty() || ending == "py" || ending.ends_with("so") || ending.ends_with("pyd");
    if (is_code && is_package_name(stem) && !listed.contains(stem)) add_once(modules, stem);
  }
  return modules;
}

}  // namespace

void probe_packages(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  const Fact& path = snapshot.fact(fact::python_path);
  bool complete = path.is_known() && snapshot.fact(fact::python_version).is_known();
  std::set<std::string> seen;
  Strings site_names;
  for (const auto& folder : path.values) {
    // A venv's lib64 is a link to its lib.
    if (!seen.insert(host.resolved(folder)).second) continue;
    const auto names = host.list_folder(folder);
    if (names) {
      if (!has(snapshot.fact(fact::python_stdlib).values, folder))
        site_names.insert(site_names.end(), names->begin(), names->end());
      for (auto& [name, copies] : read_folder(host, folder, *names, snapshot))
        add_copies(host, std::move(copies), snapshot);
    } else if (!names.error().not_found) {
      complete = false;
      snapshot.add_problem(Problem::Kind::failure, folder + " could not be listed: " + names.error().reason);
    } else if (folder.ends_with(".egg") && host.exists(folder)) {
      add_copies(host, zipped_egg(folder), snapshot);
    }
  }
  snapshot.packages_complete = complete;
  if (path.is_known())
    snapshot.set(fact::python_unlisted_modules,
                 Fact::list(unlisted_modules(site_names, snapshot), path.origin));
  snapshot.overlaps = find_overlaps(host, snapshot.packages);
}

}  // namespace tensordoctor
