#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "probes/gpu/gpus.hpp"

namespace tensordoctor {

// The values of nvmlReturn_t that we tell apart.
enum class NvmlCode : std::uint64_t {
  success = 0,
  no_permission = 4,
  driver_not_loaded = 9,
  gpu_is_lost = 15,
  blocked_by_system = 17,
  version_mismatch = 18,
  unknown = 999,
};

// What the child that loads NVIDIA's libraries said, which may stop short.
struct DriverAnswers {
  std::string failure;  // why it stopped short
  bool timed_out = false;

  std::optional<std::string> cuda_path;  // empty if there is no libcuda
  bool cuda_is_stub = false;
  std::string cuda_version;

  std::optional<NvmlCode> nvml;  // nothing if there is no NVML, or only the toolkit's stub of it
  std::string version;
  std::optional<std::vector<Gpu>> gpus;  // nothing if NVML could not count them
  std::vector<NvmlCode> gpu_codes;       // from opening each
  std::size_t barred_gpus = 0;           // counted by NVML, but left out of those

  [[nodiscard]] bool has_real_libcuda() const { return !cuda_path.value_or("").empty() && !cuda_is_stub; }
};

DriverAnswers ask_nvidia_driver(const Host& host, std::chrono::milliseconds deadline);

}  // namespace tensordoctor
