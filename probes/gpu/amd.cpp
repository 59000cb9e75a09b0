#include <fmt/core.h>

#include "probes/gpu/gpus.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// The kernel gives major, minor and stepping as decimal pairs; the name has the last two in hex: 90010 is
// gfx90a.
std::string gfx_name(std::uint64_t target) {
  return fmt::format("gfx{}{:x}{:x}", target / 10000, target / 100 % 100, target % 100);
}

std::string node_memory(const Host& host, const std::string& node) {
  const std::string bank = host.text_of(node + "/mem_banks/0/properties");
  const auto bytes = parse_number(find_field(bank, "size_in_bytes", " ").value_or(""));
  return bytes ? std::to_string(*bytes >> 20) : "";
}

Fact rocm_version(const Host& host) {
  for (const auto& root : {host.setting("ROCM_PATH"), std::string("/opt/rocm")}) {
    const std::string path = root + "/.info/version";
    if (root.empty() || !host.exists(path)) continue;
    const auto text = host.read_file(path);
    // "6.2.0-66": the version, then a build number.
    return text ? Fact::of(trim(cut(*text, "-").first), path)
                : Fact::unknown(path + ": " + text.error().reason);
  }
  return Fact::absent("/opt/rocm");
}

}  // namespace

void probe_amd(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  const std::string nodes = "/sys/class/kfd/kfd/topology/nodes";
  std::vector<Gpu> gpus = displays_made_by(host, "1002", "amd");
  for (const auto& name : host.names_in(nodes)) {
    const std::string node = join_path(nodes, name);
    const std::string properties = host.text_of(node + "/properties");
    const auto target =
        parse_number(find_field(properties, "gfx_target_version", " ").value_or("")).value_or(0);
    // Processors are nodes too, with target 0.
    if (target == 0) continue;
    gpus.push_back({.vendor = "amd",
                    .name = "AMD " + gfx_name(target),
                    .memory = node_memory(host, node),
                    .gfx = gfx_name(target)});
  }
  add_gpus(gpus, host.is_windows() ? "the display adapters" : nodes, "the kernel does not say", snapshot);
  snapshot.set(fact::rocm_version, rocm_version(host));
}

}  // namespace tensordoctor
