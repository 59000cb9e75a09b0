#include "probes/binaries/library_search.hpp"
#include "probes/gpu/gpus.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

constexpr const char* level_zero_driver = "libze_intel_gpu.so.1";

// Empty if the loader would not find it.
std::string level_zero_driver_path(const Host& host) {
  Strings paths;
  for (const auto& folder : host.path_list("LD_LIBRARY_PATH"))
    paths.push_back(join_path(folder, level_zero_driver));
  for (auto& path : cached_libraries(host.text_of("/etc/ld.so.cache"), level_zero_driver))
    paths.push_back(std::move(path));
  const auto found = std::ranges::find_if(paths, [&](const std::string& path) { return host.exists(path); });
  return found == paths.end() ? "" : *found;
}

Strings render_nodes_of(const Host& host, const DisplayController& controller) {
  Strings nodes;
  for (const auto& name : host.names_in(controller.folder + "/drm")) {
    if (name.starts_with("renderD")) nodes.push_back("/dev/dri/" + name);
  }
  return nodes;
}

Fact intel_status(const Host& host, const Strings& render_nodes) {
  if (host.is_windows()) return Fact::unknown("Intel's driver is not asked on Windows");
  if (render_nodes.empty())
    return Fact::of(name_of(DeviceAccess::no_device), "no kernel driver has taken the GPU");
  const DeviceFile node = best_device_file(host, render_nodes);
  if (node.access != DeviceAccess::ok) return Fact::of(name_of(node.access), node.path);
  const std::string library = level_zero_driver_path(host);
  return library.empty() ? Fact::of("no-library", std::string("looking for ") + level_zero_driver)
                         : Fact::of("ok", library);
}

}  // namespace

// Most Intel processors have graphics that no framework supports, so only the chips in the table count.
void probe_intel(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  std::vector<Gpu> gpus;
  Strings render_nodes;
  for (const auto& controller : display_controllers(host, "8086")) {
    const Table::Row* chip = options.table("gpu-chips").row("8086:" + controller.device_id);
    if (chip == nullptr) continue;
    gpus.push_back({.vendor = "intel", .name = std::string(cell(chip, "name"))});
    for (auto& node : render_nodes_of(host, controller)) render_nodes.push_back(std::move(node));
  }
  const std::string origin = origin_of_display_controllers(host);
  add_gpus(gpus, origin, "Intel's driver is not asked", snapshot);
  snapshot.set(fact::driver_intel_status,
               gpus.empty() ? Fact::absent(origin) : intel_status(host, render_nodes));
}

}  // namespace tensordoctor
