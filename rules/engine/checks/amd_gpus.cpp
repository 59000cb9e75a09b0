// AMD GPUs against HSA_OVERRIDE_GFX_VERSION, and against what torch has code for.

#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

constexpr const char* override_variable = "HSA_OVERRIDE_GFX_VERSION";

struct AmdGpu {
  std::string gfx;
  std::string target;  // what ROCm takes it for

  [[nodiscard]] bool is_overridden() const { return target != gfx; }
};

// "gfx10" for gfx1031, with `dropped` 2, and "gfx103" with 1.
std::string_view family_of(std::string_view gfx, std::size_t dropped) {
  return gfx.substr(0, gfx.size() - std::min(dropped, gfx.size()));
}

// "9.0.10" for gfx90a.
std::string override_for(std::string_view gfx) {
  const auto digit = [&](std::size_t from_end) {
    return std::to_string(std::string_view("0123456789abcdef").find(gfx[gfx.size() - from_end]));
  };
  return std::string(family_of(gfx, 2).substr(3)) + "." + digit(2) + "." + digit(1);
}

// None if the target of any is not known.
std::vector<AmdGpu> amd_gpus(const Snapshot& snapshot) {
  const Strings& own = snapshot.fact(fact::gpu_gfx).values;
  Strings targets = snapshot.fact(fact::gpu_gfx_target).values;
  if (targets.empty() && snapshot.fact(fact::variable(override_variable)).is_absent()) targets = own;
  targets.resize(own.size());
  std::vector<AmdGpu> gpus;
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (own[i].empty()) continue;
    if (targets[i].empty()) return {};
    gpus.push_back({own[i], targets[i]});
  }
  return gpus;
}

Strings rocm_packages(const Environment& environment) {
  Strings names;
  for (const auto& row : environment.catalogue().table("frameworks").rows) {
    const auto name = cell(&row, "key");
    if (environment.fact(fact::build.of(name)).text() == "rocm")
      names.push_back(environment.distribution(name));
  }
  return names;
}

Finding override_finding(const Environment& environment, const AmdGpu& gpu, const Phrase& title,
                         const std::string& package) {
  Finding finding = begin_check(environment, checks::gfx_override_does_not_fit::id);
  finding.title = Wording(environment, {{"gfx", gpu.gfx}, {"target", gpu.target}})(title);
  finding.subjects = {std::string("env:") + override_variable, "gpu", package};
  if (const Fact setting = environment.fact(fact::variable(override_variable)); setting.is_known())
    finding.evidence = {{std::string(override_variable) + " is " + setting.text(), setting.origin}};
  finding.fixes = {{.unset = {override_variable}}};
  return finding;
}

// A GPU often runs the code of an earlier chip of its family. The first such chip, or empty.
std::string nearest_target(const Strings& built, const std::string& gfx) {
  std::string nearest;
  for (const auto& target : built) {
    // The gfx9 chips differ too much, though their names are close.
    const bool is_kin =
        family_of(target, 1) == family_of(gfx, 1) && gfx.starts_with("gfx1") && target.size() == gfx.size();
    if (is_kin && target < gfx && (nearest.empty() || target < nearest)) nearest = target;
  }
  return nearest;
}

void check_torch_targets(const Environment& environment, const std::vector<AmdGpu>& gpus,
                         std::vector<Finding>& findings) {
  const Package* torch = environment.package("torch");
  const Fact built = environment.fact(fact::architectures.of("torch"));
  // Distributions patch ROCm to fall back on a related chip's code.
  if (torch == nullptr || !built.is_known() || torch->installer == "system" ||
      environment.fact(fact::build.of("torch")).text() != "rocm")
    return;
  const auto runs = [&](const AmdGpu& gpu) { return has(built.values, gpu.target); };
  const auto unsupported = std::ranges::find_if_not(gpus, runs);
  if (unsupported == gpus.end()) return;

  const std::string nearest = nearest_target(built.values, unsupported->gfx);
  const Wording say(environment, {{"package", torch->label()},
                                  {"gfx", unsupported->gfx},
                                  {"override", nearest.empty() ? "" : override_for(nearest)}});
  Finding finding = begin_check(environment, checks::gfx_not_compiled::id);
  finding.title = say(checks::gfx_not_compiled::title);
  finding.subjects = {torch->name, "gpu"};
  finding.fixes = {say.advice(checks::gfx_not_compiled::other_build)};
  if (!nearest.empty()) finding.fixes.push_back(say.advice(checks::gfx_not_compiled::set_override));
  if (std::ranges::any_of(gpus, runs)) {
    // Most Ryzen processors have graphics of their own, which nobody means to compute on.
    finding.severity = Severity::note;
    finding.fixes = {say.advice(checks::gfx_not_compiled::hide_it)};
  } else if (unsupported->is_overridden() && has(built.values, unsupported->gfx)) {
    finding = override_finding(environment, *unsupported, checks::gfx_override_does_not_fit::not_compiled,
                               torch->name);
  }
  finding.evidence.push_back({torch->label() + " has " + join(built.values, " "), built.origin});
  finding.expected_error = say(checks::gfx_not_compiled::expected_error);
  findings.push_back(std::move(finding));
}

}  // namespace

void check_amd_gpus(const Environment& environment, std::vector<Finding>& findings) {
  const std::vector<AmdGpu> gpus = amd_gpus(environment.snapshot());
  const Strings packages = gpus.empty() ? Strings{} : rocm_packages(environment);
  if (packages.empty()) return;
  const auto is_other_generation = [](const AmdGpu& gpu) {
    return family_of(gpu.gfx, 2) != family_of(gpu.target, 2);
  };
  if (const auto invalid = std::ranges::find(gpus, "invalid", &AmdGpu::target); invalid != gpus.end()) {
    findings.push_back(override_finding(environment, *invalid, checks::gfx_override_does_not_fit::malformed,
                                        packages.front()));
  } else if (std::ranges::all_of(gpus, is_other_generation)) {
    findings.push_back(override_finding(
        environment, gpus.front(), checks::gfx_override_does_not_fit::other_generation, packages.front()));
  } else {
    check_torch_targets(environment, gpus, findings);
  }
}

}  // namespace tensordoctor
