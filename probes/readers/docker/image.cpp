#include "probes/readers/docker/image.hpp"

#include "base/pattern.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor::docker {

std::string environment_key(std::string_view folder) {
  static const Pattern inner(R"(/lib(?:64)?(?:/python[^/]*(?:/(?:site|dist)-packages)?)?$)");
  static const Pattern named(R"(/(envs/[^/]+)$)");
  static const Pattern of_system(R"(^/?$|^/usr(?:/local)?$|/\.(?:local|pyenv)$|(?i:conda|forge|mamba)\d?$)");
  if (const Views found = inner.match(folder); !found.empty()) folder.remove_suffix(found[0].size());
  if (const Views found = named.match(folder); !found.empty()) return std::string(found[1]);
  return of_system.found_in(folder) ? "" : std::string(folder);
}

PythonEnvironment& Image::environment_at(std::string_view folder) {
  const auto found = environments.find(environment_key(folder));
  return found == environments.end() ? environments[""] : found->second;
}

PythonEnvironment& Image::environment_on_path(const Variables& shell_variables) {
  for (const auto entry : split(value_of(shell_variables, "PATH"), ':')) {
    if (has(Views{"$PATH", "/usr/bin", "/usr/local/bin"}, entry)) break;
    const std::string key = environment_key(parent_path(absolute_path("/", entry)));
    if (!key.empty() && environments.contains(key)) return environments[key];
  }
  return environments[""];
}

void Image::copy_environments(const Image& from, const std::string& source, const std::string& target) {
  const std::string source_key = environment_key(source);
  bool is_any_copied = false;
  for (const auto& [key, environment] : from.environments) {
    // Only the name of one of conda's is kept, so it is taken to go wherever conda's folder does.
    const bool is_in_conda = key.starts_with("envs/") && (source_key.empty() || source.ends_with("/envs"));
    const auto rest = key == source_key ? std::optional<std::string_view>("") : path_under(source, key);
    if (!rest && !is_in_conda) continue;
    if (key.empty() && environment.contents.packages.empty() && environment.contents.facts.empty()) continue;
    environments[rest ? environment_key(absolute_path(target, *rest)) : key].overlay(environment);
    is_any_copied = true;
  }
  if (!is_any_copied) return;
  for (const auto& problem : from.system.problems) add_once(system.problems, problem);
}

void Image::doubt_packages() {
  for (auto& [key, environment] : environments) environment.doubt_packages();
}

}  // namespace tensordoctor::docker
