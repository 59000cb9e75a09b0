// conda-lock.yml and pixi.lock.

#include "probes/readers/project/project.hpp"

namespace tensordoctor {
namespace {

[[noreturn]] void reject_platform(const Node& where, const Project& project, const Strings& platforms) {
  where.reject("nothing is locked for " + project.target().conda_platform() + "; --platform can name " +
               join_in_prose(platforms));
}

void read_conda_lock(const Node& packages, Project& project) {
  Strings platforms;
  for (const auto& entry : packages.children) {
    add_once(platforms, entry["platform"].scalar);
    if (entry["platform"].scalar != project.target().conda_platform()) continue;
    if (entry["manager"].scalar == "pip") {
      project.lock(entry["name"].scalar, entry["version"].scalar, Truth::yes, project.place_of(entry));
    } else {
      project.claims().conda_url(entry["url"].scalar, project.place_of(entry));
    }
  }
  if (!has(platforms, project.target().conda_platform())) reject_platform(packages, project, platforms);
  project.finish_lock();
}

void read_pixi_entry(const Node& entry, Claims& claims, const Place& place) {
  claims.conda_url(entry["conda"].scalar, place);
  if (const auto file = package_in_file_name(entry["pypi"].scalar)) claims.package(*file, Rank::list, place);
}

// A lock holds several environments. Without --extra to name one, what they all agree on is read.
void read_pixi_lock(const Node& environments, Project& project) {
  const Target& target = project.target();
  Strings platforms;
  std::vector<Snapshot> snapshots;
  for (const auto& environment : environments.children) {
    if (!target.extras.empty() && !has(target.extras, environment.key)) continue;
    for (const auto& platform : environment["packages"].children) add_once(platforms, platform.key);
    Claims own(project.claims().vocabulary());
    for (const auto& entry : environment["packages"][target.conda_platform()].children)
      read_pixi_entry(entry, own, project.place_of(entry));
    snapshots.push_back(own.settle());
  }
  if (snapshots.empty()) environments.reject("there is no environment named " + join_in_prose(target.extras));
  if (!has(platforms, target.conda_platform())) reject_platform(environments, project, platforms);

  // Prose is the rank at which claims that disagree leave a thing unknown.
  const Rank rank = snapshots.size() == 1 ? Rank::list : Rank::prose;
  for (const auto& snapshot : snapshots) {
    for (const auto& [name, package] : snapshot.packages)
      project.claims().package(package, rank, {package.origin});
    for (const auto& [name, fact] : snapshot.facts)
      project.claims().fact(name, fact.text(), rank, {fact.origin});
  }
  if (snapshots.size() == 1) project.claims().rest().conda_packages = snapshots.front().conda_packages;
  project.finish_lock();
}

}  // namespace

bool read_yaml_lock(const Node& document, Project& project) {
  if (!document["environments"].children.empty()) {
    read_pixi_lock(document["environments"], project);
  } else if (!document["package"].children.empty()) {
    read_conda_lock(document["package"], project);
  } else {
    return false;
  }
  return true;
}

}  // namespace tensordoctor
