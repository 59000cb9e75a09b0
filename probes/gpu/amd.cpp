#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/binaries/package_files.hpp"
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

// As the ROCm runtime reads the override: a variable for this node first, then the one for all.
std::string gfx_after_override(const Host& host, std::size_t node, const std::string& own) {
  static const Pattern three_numbers(R"(^\s*(\d{1,9})\.\s*(\d{1,9})\.\s*(\d{1,9})$)");
  auto setting = host.variable(fmt::format("HSA_OVERRIDE_GFX_VERSION_{}", node));
  if (!setting) setting = host.variable("HSA_OVERRIDE_GFX_VERSION");
  if (!setting) return own;
  // Some releases pass over an empty value, and others fail.
  if (setting->empty()) return "";
  const Views parts = three_numbers.match(*setting);
  if (parts.empty()) return "invalid";
  const auto part = [&](std::size_t i) { return parse_number(parts[i]).value_or(0); };
  return gfx_name(part(1) * 10000 + part(2) * 100 + part(3));
}

// From 7.13, AMD's packages keep the file under core/ or core-VERSION/.
Fact rocm_version(const Host& host) {
  for (const auto& root : {host.setting("ROCM_PATH"), std::string("/opt/rocm")}) {
    for (const char* pattern : {".info/version", "core/.info/version", "core-*/.info/version"}) {
      const Strings paths = root.empty() ? Strings{} : files_matching(host, root, pattern);
      if (paths.empty()) continue;
      const auto text = host.read_file(paths.back());
      // "6.2.0-66": the version, then a build number.
      return text ? Fact::of(trim(cut(*text, "-").first), paths.back())
                  : Fact::unknown(paths.back() + ": " + text.error().reason);
    }
  }
  return Fact::absent("/opt/rocm");
}

// ROCm opens /dev/kfd, and the render node of each GPU that it is to use.
Fact amd_status(const Host& host, const Strings& render_nodes) {
  DeviceFile file = best_device_file(host, {"/dev/kfd"});
  if (file.access == DeviceAccess::ok && !render_nodes.empty()) file = best_device_file(host, render_nodes);
  return Fact::of(name_of(file.access), file.path);
}

}  // namespace

void probe_amd(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  const std::string nodes = "/sys/class/kfd/kfd/topology/nodes";
  std::vector<Gpu> gpus(host.is_windows() ? display_controllers(host, "1002").size() : 0, {.vendor = "amd"});
  Strings render_nodes;
  std::size_t readable = 0;
  bool some_are_denied = false;
  Strings names = host.names_in(nodes);
  std::ranges::sort(names, {}, parse_number);
  for (const auto& name : names) {
    const std::string node = join_path(nodes, name);
    // The kernel refuses this file for a GPU that a container or a job was not given.
    const auto properties = host.read_file(node + "/properties");
    some_are_denied = some_are_denied || (!properties && !properties.error().not_found);
    if (!properties) continue;
    const std::size_t number = readable++;
    const auto target =
        parse_number(find_field(*properties, "gfx_target_version", " ").value_or("")).value_or(0);
    // Processors are nodes too, with target 0.
    if (target == 0) continue;
    gpus.push_back({.vendor = "amd",
                    .name = "AMD " + gfx_name(target),
                    .memory = node_memory(host, node),
                    .gfx = gfx_name(target),
                    .gfx_target = gfx_after_override(host, number, gfx_name(target))});
    if (const auto minor = find_field(*properties, "drm_render_minor", " "))
      render_nodes.push_back(fmt::format("/dev/dri/renderD{}", *minor));
  }
  add_gpus(gpus, host.is_windows() ? origin_of_display_controllers(host) : nodes, "the kernel does not say",
           snapshot);
  snapshot.set(fact::rocm_version, rocm_version(host));
  if (host.is_windows() || has_wsl_gpu_device(host)) {
    snapshot.set(fact::driver_amd_status, Fact::unknown("AMD's driver for Windows is not asked"));
  } else if (!gpus.empty()) {
    snapshot.set(fact::driver_amd_status, amd_status(host, render_nodes));
  } else {
    snapshot.set(fact::driver_amd_status,
                 some_are_denied ? Fact::of(name_of(DeviceAccess::no_device), nodes) : Fact::absent(nodes));
  }
}

}  // namespace tensordoctor
