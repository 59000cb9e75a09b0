#include "rules/engine/builds/build_fix.hpp"

#include "rules/engine/builds/choice.hpp"

namespace tensordoctor {
namespace {

std::optional<Build> better_build(const BuildFamily& family, const Environment& environment) {
  const TargetMachine machine = target_machine(environment);
  const Package* installed = environment.package(family.package);
  if (machine.accelerator == Accelerator::cpu || (installed != nullptr && installed->installer == "conda") ||
      (machine.gpus.empty() && !machine.newest_cuda && machine.accelerator != Accelerator::xpu))
    return std::nullopt;
  BuildChoice choice = choose_build(family, {.name = family.package}, machine, environment.catalogue());
  // A labelled build is the same on every system, and the default index's is not.
  const bool needs_label = !family.index.empty() && !environment.fact(fact::os_family).is_known();
  std::erase_if(choice.builds, [&](const Build& build) {
    return build.accelerator != machine.accelerator || (needs_label && build.label.empty());
  });
  const auto version =
      installed == nullptr || !installed->range.empty() ? std::nullopt : Version::parse(installed->version);
  const Build* same_release =
      version && version->without_local().is_plain_release() ? choice.best_for(*version) : nullptr;
  if (std::ranges::any_of(choice.builds,
                          [&](const Build& build) {
                            return (!version || build.has_release(*version)) &&
                                   is_installed_build(build, environment, family.package);
                          }) ||
      choice.builds.empty())
    return std::nullopt;
  Build build = same_release != nullptr ? *same_release : *choice.best();
  if (version && same_release != nullptr) build.releases = Range::exactly(version->without_local());
  return build;
}

}  // namespace

Fix with_build_chosen(const Fix& fix, const Environment& environment) {
  const std::vector<BuildFamily> families = build_families(environment.catalogue());
  const auto family = std::ranges::find(families, fix.build, &BuildFamily::package);
  const auto build = family == families.end() ? std::nullopt : better_build(*family, environment);
  if (!build) return {.advice = fix.advice};

  const auto is_there = [&](const std::string& name) {
    return environment.snapshot().packages.contains(name);
  };
  Fix chosen{.install = {{build->requirement(), build->releases.specifier_text()}},
             .advice = build->note,
             .build = fix.build};
  for (const auto& text : build->also) {
    if (const auto more = Requirement::parse(text))
      chosen.install.push_back({more->name, more->specifier.text()});
  }
  // An installer takes any build of a release for the one that is asked for.
  Strings replaced = fix.remove;
  if (!family->index.empty()) replaced.push_back(family->package);
  for (const auto& name : family->companions) {
    replaced.push_back(name);
    if (is_there(name)) chosen.install.push_back({name, ""});
  }
  if (environment.snapshot().basis != Basis::requirements)
    std::ranges::copy_if(replaced, std::back_inserter(chosen.remove), is_there);
  if (!build->label.empty()) chosen.index_url = family->index + "/" + build->label;
  return chosen;
}

Strings assume_default_builds(Snapshot& requirements, const Catalogue& catalogue) {
  const TargetMachine machine = target_machine(Environment(requirements, catalogue));
  if (machine.accelerator != Accelerator::cuda) return {};
  Strings assumed;
  for (const auto& family : build_families(catalogue)) {
    const Package* listed = requirements.package(family.package);
    if (listed == nullptr || family.index.empty() || listed->installer == "conda" ||
        contains(listed->version, "+"))
      continue;
    for (const auto& build : family.builds) {
      if (build.accelerator != Accelerator::cuda || !build.label.empty() || !machine.is_system_of(build) ||
          listed->versions().value_or(Range::everything()).within(build.releases) != Truth::yes ||
          requirements.fact(fact::cuda.of(family.package)).state != Fact::State::unknown)
        continue;
      requirements.set(fact::cuda.of(family.package), build.toolkit, "the default index's build");
      assumed.push_back(family.package);
    }
  }
  return assumed;
}

}  // namespace tensordoctor
