#include "probes/readers/docker/dockerfile.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/readers/docker/stages.hpp"

namespace tensordoctor {
namespace docker {
namespace {

constexpr std::size_t most_instructions = 2000;

bool has_packages(const PythonEnvironment& environment) {
  return !environment.is_wheel_folder && !environment.contents.packages.empty();
}

// The one that was put on PATH, or else the one with the most packages.
const PythonEnvironment& judged_environment(Image& image) {
  const PythonEnvironment* judged = &image.environment_on_path(image.variables);
  if (judged != &image.environments[""] && has_packages(*judged)) return *judged;
  // Tools such as Poetry are installed into the system's to fill another.
  const auto standing = [](const PythonEnvironment& environment) {
    return has_packages(environment) ? environment.contents.packages.size() : 0;
  };
  for (const auto& [key, environment] : image.environments) {
    if (standing(environment) > 0 && standing(environment) >= standing(*judged)) judged = &environment;
  }
  return *judged;
}

void claim_package(Package package, const PythonEnvironment& environment, Claims& claims) {
  static const Pattern accelerator(R"(^(?:cu(\d+)(\d)|rocm(\d+\.\d+).*|(cpu|xpu))$)");
  const Place place{package.origin};
  const auto build = environment.builds.find(package.name);
  const Views found = build == environment.builds.end() ? Views() : accelerator.match(build->second);
  if (!found.empty()) {
    const std::string_view kind = !found[1].empty() ? "cuda" : !found[3].empty() ? "rocm" : found[4];
    claims.fact(fact::build.of(package.name), kind, Rank::wanted, place);
    if (kind == "cuda")
      claims.fact(fact::cuda.of(package.name), fmt::format("{}.{}", found[1], found[2]), Rank::wanted, place);
    if (kind == "rocm") claims.fact(fact::rocm.of(package.name), found[3], Rank::wanted, place);
  }
  claims.package(std::move(package), Rank::wanted, place);
}

void claim_image(const Image& image, const PythonEnvironment& environment, Claims& claims) {
  const Snapshot& contents = environment.contents;
  for (const Snapshot* part : {&image.system, &contents}) {
    for (const auto& [name, fact] : part->facts) {
      if (fact.is_known()) claims.fact(name, fact.text(), Rank::wanted, {fact.origin});
    }
  }
  for (const auto& [name, package] : contents.packages) claim_package(package, environment, claims);
  if (contents.packages_complete) claims.complete_list(0, false);
  Snapshot& rest = claims.rest();
  rest.basis = std::max(rest.basis, contents.packages_complete ? Basis::lock : Basis::requirements);
  rest.conda_packages.insert(contents.conda_packages.begin(), contents.conda_packages.end());
  rest.constraints.insert(contents.constraints.begin(), contents.constraints.end());
  rest.overridden.insert(contents.overridden.begin(), contents.overridden.end());
  for (const auto& problem : image.system.problems) rest.add_problem(problem.kind, problem.text);
}

void name_what_is_not_judged(const std::vector<Stage>& stages, const PythonEnvironment& judged,
                             const Project& project) {
  const std::string file = project.file().display_name();
  Snapshot& rest = project.claims().rest();
  Strings others;
  for (const auto& stage : stages) {
    if (!stage.is_used && &stage != &stages.back()) others.push_back(stage.name);
  }
  if (!others.empty()) {
    rest.add_problem(Problem::Kind::limit, fmt::format("the stages of {} that its last one does not use: {}",
                                                       file, join_in_prose(others)));
  }
  for (const auto& [key, environment] : stages.back().image.environments) {
    if (&environment == &judged || !has_packages(environment)) continue;
    rest.add_problem(Problem::Kind::limit, fmt::format("another environment in the image of {}: {}", file,
                                                       key.empty() ? "the system's" : key));
  }
}

}  // namespace
}  // namespace docker

bool read_dockerfile(const Log& input, const Project& project) {
  static const Pattern usual_name(R"((?i)(?:docker|container)file[^/\\]*$)");
  if (!contains(input.text, "FROM") && !usual_name.found_in(input.name)) return false;
  // One that was copied from a web page has no-break spaces.
  const std::string text =
      replace_all(docker::opens_dockerfile(input.text) ? input.text : project.file().text, "\xC2\xA0", " ");
  if (!docker::opens_dockerfile(text)) return false;
  std::vector<docker::Instruction> instructions;
  try {
    instructions = docker::parse_instructions(text);
  } catch (const SourceError&) {
    // A bug report may open with its Dockerfile, and go on in words.
    if (!usual_name.found_in(input.name)) return false;
    throw;
  }
  if (instructions.size() > docker::most_instructions)
    throw SourceError({}, 0, fmt::format("it has more than {} instructions", docker::most_instructions));
  std::vector<docker::Stage> stages = docker::follow_stages(instructions, project);
  if (stages.empty()) return false;
  docker::Image& image = stages.back().image;
  const docker::PythonEnvironment& environment = docker::judged_environment(image);
  docker::claim_image(image, environment, project.claims());
  docker::name_what_is_not_judged(stages, environment, project);
  if (environment.contents.packages.empty())
    project.claims().rest().add_problem(Problem::Kind::unread, input.display_name() + " gave no packages");
  return true;
}

}  // namespace tensordoctor
