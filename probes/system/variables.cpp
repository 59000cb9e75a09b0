#include "probes/probes.hpp"

namespace tensordoctor {

void probe_variables(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  for (const auto& row : options.table("variables").rows) {
    const std::string name(cell(&row, "key"));
    const auto value = host.variable(name);
    snapshot.set(fact::variable(name), value ? Fact::of(*value, "environment") : Fact::absent("environment"));
  }
}

}  // namespace tensordoctor
