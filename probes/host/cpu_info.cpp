#include "probes/host/cpu_info.hpp"

#if defined(__x86_64__)
#include <cpuinfo_x86.h>
#elif defined(__aarch64__) && defined(__linux__)
#include <cpuinfo_aarch64.h>
#endif

#include <thread>

namespace tensordoctor {
namespace {

template <typename Feature, typename Features>
[[maybe_unused]] Strings feature_names(const Features& features, Feature end,
                                       int (*present)(const Features*, Feature),
                                       const char* (*name)(Feature)) {
  Strings names;
  for (int i = 0; i < end; ++i) {
    const auto feature = static_cast<Feature>(i);
    if (present(&features, feature) != 0) names.emplace_back(name(feature));
  }
  return names;
}

}  // namespace

CpuInfo read_cpu_info(const std::string& architecture) {
  CpuInfo cpu{.architecture = architecture, .count = std::thread::hardware_concurrency()};
#if defined(__x86_64__)
  // In a virtual machine each CPUID is a call to the hypervisor.
  static const auto info = cpu_features::GetX86Info();
  cpu.model = trim(info.brand_string);
  cpu.features = feature_names(info.features, cpu_features::X86_LAST_, cpu_features::GetX86FeaturesEnumValue,
                               cpu_features::GetX86FeaturesEnumName);
#elif defined(__aarch64__) && defined(__linux__)
  cpu.features =
      feature_names(cpu_features::GetAarch64Info().features, cpu_features::AARCH64_LAST_,
                    cpu_features::GetAarch64FeaturesEnumValue, cpu_features::GetAarch64FeaturesEnumName);
#endif
  return cpu;
}

}  // namespace tensordoctor
