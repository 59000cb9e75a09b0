#include "probes/host/driver_child.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <string>

#include "probes/host/process.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

// From nvml.h, which a toolkit may lack.
using NvmlDevice = void*;
struct NvmlMemory {
  unsigned long long total;
  unsigned long long free;
  unsigned long long used;
};
using NvmlText = std::array<char, 96>;
constexpr unsigned nvml_text_size = std::tuple_size_v<NvmlText> - 1;
constexpr int function_not_found = 13;

template <typename Value>
void answer(std::string_view key, const Value& value) {
  const std::string line = fmt::format("{}={}\n", key, value);
  if (::write(private_descriptor, line.data(), static_cast<unsigned>(line.size())) < 0) ::_exit(1);
}

template <typename... Arguments>
int call(void* library, const char* name, Arguments... arguments) {
  auto* function = reinterpret_cast<int (*)(Arguments...)>(find_symbol(library, name));
  return function == nullptr ? function_not_found : function(arguments...);
}

// Never cuInit: it takes 200 ms and wakes every GPU.
void query_libcuda() {
  void* library = open_library({cuda_library});
  if (library == nullptr) {
    answer("cuda.path", "");
    return;
  }
  if (void* symbol = find_symbol(library, "cuDriverGetVersion")) answer("cuda.path", library_holding(symbol));
  int version = 0;
  const int code = call(library, "cuDriverGetVersion", &version);
  answer("cuda.code", code);
  if (code == 0) answer("cuda.version", version);
}

// "off", "on", or "empty" for MIG mode with no instance. Nothing if NVML cannot tell.
std::string_view mig_state(void* library, NvmlDevice device) {
  constexpr int not_supported = 3;
  constexpr int not_found = 6;
  unsigned mode = 0;
  unsigned pending_mode = 0;
  const int code = call(library, "nvmlDeviceGetMigMode", device, &mode, &pending_mode);
  if (code == not_supported || code == function_not_found || (code == 0 && mode == 0)) return "off";
  unsigned slots = 0;
  if (code != 0 || call(library, "nvmlDeviceGetMaxMigDeviceCount", device, &slots) != 0) return "";
  for (unsigned slot = 0; slot < slots; ++slot) {
    NvmlDevice instance = nullptr;
    const int found = call(library, "nvmlDeviceGetMigDeviceHandleByIndex", device, slot, &instance);
    if (found != not_found) return found == 0 ? "on" : "";
  }
  return "empty";
}

void query_device(void* library, unsigned index) {
  const auto key = [&](const char* name) { return fmt::format("gpu.{}.{}", index, name); };
  NvmlDevice device = nullptr;
  const int code = call(library, "nvmlDeviceGetHandleByIndex_v2", index, &device);
  answer(key("code"), code);
  if (code != 0) return;
  NvmlText name{};
  if (call(library, "nvmlDeviceGetName", device, name.data(), nvml_text_size) == 0)
    answer(key("name"), name.data());
  int major = 0;
  int minor = 0;
  if (call(library, "nvmlDeviceGetCudaComputeCapability", device, &major, &minor) == 0) {
    answer(key("capability"), fmt::format("{}.{}", major, minor));
  }
  NvmlMemory memory{};
  if (call(library, "nvmlDeviceGetMemoryInfo", device, &memory) == 0)
    answer(key("memory"), memory.total >> 20);
  answer(key("mig"), mig_state(library, device));
}

void query_nvml() {
  void* library = open_library({nvml_library});
  if (library == nullptr) return;
  if (void* symbol = find_symbol(library, "nvmlInit_v2")) answer("nvml.path", library_holding(symbol));
  const int code = call(library, "nvmlInit_v2");
  answer("nvml.code", code);
  if (code != 0) return;
  NvmlText version{};
  if (call(library, "nvmlSystemGetDriverVersion", version.data(), nvml_text_size) == 0) {
    answer("nvml.driver", version.data());
  }
  unsigned count = 0;
  if (call(library, "nvmlDeviceGetCount_v2", &count) == 0) answer("nvml.count", count);
  for (unsigned index = 0; index < count; ++index) query_device(library, index);
  call(library, "nvmlShutdown");
}

}  // namespace

void run_driver_child() {
  query_libcuda();
  query_nvml();
  answer("done", 1);
}

}  // namespace tensordoctor
