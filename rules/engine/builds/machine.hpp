#pragma once

#include "rules/engine/builds/build.hpp"
#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

struct TargetGpu {
  std::string name;
  std::optional<Version> capability;
  std::string gfx;

  // "GTX 1080 (compute capability 6.1)".
  [[nodiscard]] std::string label() const;
  [[nodiscard]] bool runs(const Build& build) const;
};

// What decides the build. Whatever is not known rules nothing out.
struct TargetMachine {
  std::string system;  // "linux-x86_64"
  Accelerator accelerator = Accelerator::cpu;
  std::vector<TargetGpu> gpus;  // those of that accelerator whose architecture is known, the newest first
  std::string driver;           // NVIDIA's, in words
  std::optional<Version> newest_cuda;
  std::optional<Version> python;
  std::optional<Version> glibc;

  [[nodiscard]] bool is_system_of(const Build& build) const;
  [[nodiscard]] bool has_driver_for(const Build& build) const;
};

// Of several vendors' GPUs, NVIDIA's count, then AMD's.
TargetMachine target_machine(const Environment& environment);

// Whether the facts show the installed package to be this build.
bool is_installed_build(const Build& build, const Environment& environment, const std::string& package);

// The oldest branch of NVIDIA's driver that runs it. Empty if it needs none, or none is known.
std::string driver_needed_by(const Build& build, const Catalogue& catalogue);

}  // namespace tensordoctor
