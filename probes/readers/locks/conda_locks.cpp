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

// From version 7, a platform with a virtual package such as __cuda has a name of its own.
std::string subdir_of(const std::string& platform, const Node& document) {
  for (const auto& entry : document["platforms"].children) {
    if (entry["name"].scalar == platform && !entry["subdir"].scalar.empty()) return entry["subdir"].scalar;
  }
  return platform;
}

void read_pixi_lock(const Node& document, Project& project) {
  const Target& target = project.target();
  Strings platforms;
  std::vector<Alternative> alternatives;
  for (const auto& environment : document["environments"].children) {
    if (!target.extras.empty() && !has(target.extras, environment.key)) continue;
    for (const auto& platform : environment["packages"].children) {
      const std::string subdir = subdir_of(platform.key, document);
      add_once(platforms, subdir);
      if (subdir != target.conda_platform()) continue;
      const Way way{{Choice::Kind::environment, environment.key}};
      alternatives.push_back(project.alternative({way}, target, [&](Project& own) {
        for (const auto& entry : platform.children) read_pixi_entry(entry, own.claims(), own.place_of(entry));
        own.finish_lock();
      }));
    }
  }
  if (platforms.empty()) document.reject("there is no environment named " + join_in_prose(target.extras));
  if (alternatives.empty()) reject_platform(document["environments"], project, platforms);
  project.claims().add_alternatives(std::move(alternatives));
}

}  // namespace

bool read_yaml_lock(const Node& document, Project& project) {
  if (!document["environments"].children.empty()) {
    read_pixi_lock(document, project);
  } else if (!document["package"].children.empty()) {
    read_conda_lock(document["package"], project);
  } else {
    return false;
  }
  return true;
}

}  // namespace tensordoctor
