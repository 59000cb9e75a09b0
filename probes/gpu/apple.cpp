#include "probes/gpu/gpus.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {

// The GPU is part of the chip, and shares its name and memory.
void probe_apple(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  if (!host.is_apple_silicon()) return;
  add_gpus({{.vendor = "apple", .name = host.kernel_value("machdep.cpu.brand_string")}}, "sysctl",
           "it shares the system's memory", snapshot);
}

}  // namespace tensordoctor
