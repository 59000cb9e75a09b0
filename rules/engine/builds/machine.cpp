#include "rules/engine/builds/machine.hpp"

#include "rules/engine/inference/assumptions.hpp"

namespace tensordoctor {
namespace {

std::string first_known(const Snapshot& snapshot, std::initializer_list<FactName> names, const char* usual) {
  for (const FactName name : names) {
    if (snapshot.fact(name).is_known()) return snapshot.value(name);
  }
  return usual;
}

Accelerator accelerator_of(const Snapshot& snapshot, const std::string& system) {
  if (system.starts_with("macos")) return system == "macos-aarch64" ? Accelerator::metal : Accelerator::cpu;
  if (snapshot.value(fact::gpu_count) == "0") return Accelerator::cpu;
  const Strings& vendors = snapshot.fact(fact::gpu_vendor).values;
  // A libcuda that was left behind gives its version without any GPU.
  const bool has_libcuda =
      snapshot.fact(fact::driver_cuda).is_known() && snapshot.value(fact::driver_status) != "no-hardware";
  if (has(vendors, "nvidia") || snapshot.fact(fact::driver_version).is_known() || has_libcuda ||
      snapshot.fact(fact::gpu_compute_capability).is_known())
    return Accelerator::cuda;
  if (has(vendors, "amd") || snapshot.fact(fact::gpu_gfx).is_known()) return Accelerator::rocm;
  return has(vendors, "intel") ? Accelerator::xpu : Accelerator::cpu;
}

std::vector<TargetGpu> gpus_of(const Snapshot& snapshot, Accelerator accelerator) {
  const Strings& names = snapshot.fact(fact::gpu_name).values;
  const bool is_amd = accelerator == Accelerator::rocm;
  if (!is_amd && accelerator != Accelerator::cuda) return {};
  const Strings& kinds = snapshot.fact(is_amd ? fact::gpu_gfx : fact::gpu_compute_capability).values;
  std::vector<TargetGpu> gpus;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (kinds[i].empty()) continue;
    gpus.push_back({i < names.size() ? names[i] : "", Version::parse(kinds[i]), is_amd ? kinds[i] : ""});
  }
  std::ranges::stable_sort(gpus, std::greater(), &TargetGpu::capability);
  return gpus;
}

}  // namespace

std::string TargetGpu::label() const {
  const std::string kind = capability ? "compute capability " + capability->text() : gfx;
  return name.empty() ? kind : name + " (" + kind + ")";
}

bool TargetGpu::runs(const Build& build) const {
  return capability ? Range::exactly(*capability).within(build.capabilities) == Truth::yes
                    : has(build.gfx, gfx);
}

bool TargetMachine::is_system_of(const Build& build) const {
  return build.systems.empty() || has(build.systems, system);
}

// A driver runs every CUDA of its own major version.
bool TargetMachine::has_driver_for(const Build& build) const {
  const auto toolkit = Version::parse(build.toolkit);
  return build.accelerator != Accelerator::cuda || !toolkit || !newest_cuda ||
         toolkit->prefix(1) <= *newest_cuda;
}

TargetMachine target_machine(const Environment& environment) {
  const Snapshot& snapshot = environment.snapshot();
  // The interpreter is this machine's, and so says nothing of an assumed one.
  const bool is_elsewhere = snapshot.fact(fact::os_arch).origin.source == assumed_origin;
  const FactName architecture = is_elsewhere ? fact::os_arch : fact::python_arch;
  TargetMachine machine{
      .system = first_known(snapshot, {fact::os_family}, "linux") + "-" +
                normalize_architecture(first_known(snapshot, {architecture, fact::os_arch}, "x86_64")),
      .newest_cuda = Version::parse(environment.fact(fact::driver_newest_cuda).text()),
      .python = Version::parse(snapshot.value(fact::python_version)),
      .glibc = Version::parse(snapshot.value(fact::glibc_version))};
  machine.accelerator = accelerator_of(snapshot, machine.system);
  machine.gpus = gpus_of(snapshot, machine.accelerator);
  machine.driver = snapshot.fact(fact::driver_version).is_known()
                       ? "driver " + snapshot.value(fact::driver_version)
                       : "the driver, for CUDA " + snapshot.value(fact::driver_cuda) + ",";
  return machine;
}

bool is_installed_build(const Build& build, const Environment& environment, const std::string& package) {
  const std::string kind = environment.fact(fact::build.of(package)).text();
  const bool is_rocm = build.accelerator == Accelerator::rocm;
  const auto toolkit = Version::parse(build.toolkit);
  const auto own =
      Version::parse(environment.fact(is_rocm ? fact::rocm.of(package) : fact::cuda.of(package)).text());
  if (!toolkit || !own) return kind == name_of(build.accelerator);
  const std::size_t parts = std::min({toolkit->release.size(), own->release.size(), std::size_t{2}});
  return toolkit->prefix(parts) == own->prefix(parts);
}

std::string driver_needed_by(const Build& build, const Catalogue& catalogue) {
  const auto toolkit = Version::parse(build.toolkit);
  if (build.accelerator != Accelerator::cuda || !toolkit) return "";
  for (const auto& row : catalogue.table("cuda-driver-floor").rows) {
    if (Version::parse(cell(&row, "cuda")) == toolkit->prefix(1)) return std::string(cell(&row, "driver"));
  }
  return "";
}

}  // namespace tensordoctor
