#include <array>

#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// The x86-64 psABI's levels 2 to 4, less LAHF and LZCNT, which cpu_features 0.7 does not report.
int x86_64_level(const Strings& features) {
  constexpr std::array levels{"cx16 popcnt sse3 sse4_1 sse4_2 ssse3", "avx avx2 bmi1 bmi2 f16c fma movbe",
                              "avx512f avx512bw avx512cd avx512dq avx512vl"};
  int level = 1;
  for (const auto* needed : levels) {
    for (const auto feature : split_words(needed)) {
      if (!has(features, feature)) return level;
    }
    ++level;
  }
  return level;
}

}  // namespace

void probe_cpu(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  constexpr const char* origin = "the processor";
  CpuInfo cpu = host.cpu();
  // Rosetta's processor is made up, and says nothing of the one that a native Python runs on.
  if (host.is_apple_silicon())
    cpu = {host.kernel_value("machdep.cpu.brand_string"), "aarch64", Strings{"neon"}, cpu.count};
  const std::string architecture = normalize_architecture(cpu.architecture);
  snapshot.set(fact::cpu_arch, architecture, origin);
  if (cpu.count != 0) snapshot.set(fact::cpu_count, std::to_string(cpu.count), origin);

  if (!cpu.model.empty()) {
    snapshot.set(fact::cpu_model, cpu.model, origin);
  } else {
    const std::string cpuinfo = host.text_of("/proc/cpuinfo");
    const auto model = find_field(cpuinfo, "model name", ":");
    snapshot.set(fact::cpu_model,
                 model ? Fact::of(*model, "/proc/cpuinfo") : Fact::unknown("the processor gives no name"));
  }

  if (!cpu.features) {
    snapshot.set(fact::cpu_features, Fact::unknown("not read on " + architecture));
    return;
  }
  // The names that people search for.
  for (auto& feature : *cpu.features) {
    if (feature == "fma3") feature = "fma";
    if (feature == "asimd") feature = "neon";
  }
  snapshot.set(fact::cpu_features, Fact::list(*cpu.features, origin));
  snapshot.set_or_absent(fact::cpu_level,
                         architecture == "x86_64" ? std::to_string(x86_64_level(*cpu.features)) : "", origin);
}

}  // namespace tensordoctor
