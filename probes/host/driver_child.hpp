#pragma once

#include <string_view>

namespace tensordoctor {

// The first argument that makes this program act as the child that loads NVIDIA's libraries.
constexpr std::string_view driver_child_argument = "--internal-query-driver";

#ifdef _WIN32
constexpr const char* cuda_library = "nvcuda.dll";
constexpr const char* nvml_library = "nvml.dll";
#else
constexpr const char* cuda_library = "libcuda.so.1";
constexpr const char* nvml_library = "libnvidia-ml.so.1";
#endif

// Writes KEY=VALUE lines to its private pipe as it goes, so that a hang loses only what comes after it.
// libcuda: cuda.path, cuda.code, cuda.version. NVML: nvml.path, nvml.code, nvml.driver, nvml.count,
// gpu.N.code, gpu.N.name, gpu.N.capability, gpu.N.memory, gpu.N.mig. The last line is done=1.
void run_driver_child();

}  // namespace tensordoctor
