#include "probes/gpu/gpus.hpp"

#include "facts/schema.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

constexpr const char* pci_folder = "/sys/bus/pci/devices";

}  // namespace

void add_gpus(const std::vector<Gpu>& gpus, const std::string& origin, const std::string& reason,
              Snapshot& snapshot) {
  const std::size_t before = snapshot.fact(fact::gpu_vendor).values.size();
  if (gpus.empty() && snapshot.facts.contains(fact::gpu_count)) return;
  snapshot.set(fact::gpu_count, std::to_string(before + gpus.size()), origin);

  const auto append = [&](FactName name, std::string Gpu::*field) {
    const Fact earlier = snapshot.fact(name);
    Strings values = earlier.values;
    values.resize(before);
    for (const auto& gpu : gpus) values.push_back(gpu.*field);
    const std::string_view only_vendor = find_fact_definition(name)->vendor;
    const bool applies = only_vendor.empty() || has(snapshot.fact(fact::gpu_vendor).values, only_vendor);
    if (!join(values, "").empty()) {
      snapshot.set(name, Fact::list(values, earlier.is_known() ? earlier.origin : origin));
    } else if (values.empty() || !applies) {
      snapshot.set(name, Fact::absent(origin));
    } else if (earlier.reason.empty()) {
      snapshot.set(name, Fact::unknown(reason));
    }
  };
  append(fact::gpu_vendor, &Gpu::vendor);
  append(fact::gpu_name, &Gpu::name);
  append(fact::gpu_memory, &Gpu::memory);
  append(fact::gpu_compute_capability, &Gpu::compute_capability);
  append(fact::gpu_mig, &Gpu::mig);
  append(fact::gpu_gfx, &Gpu::gfx);
  append(fact::gpu_gfx_target, &Gpu::gfx_target);

  const Strings& vendors = snapshot.fact(fact::gpu_vendor).values;
  const bool has_links = std::ranges::count(vendors, "nvidia") > 1 || std::ranges::count(vendors, "amd") > 1;
  for (const FactName name : {fact::gpu_peer_copy, fact::gpu_all_reduce})
    snapshot.set(name,
                 has_links ? Fact::unknown("only --deep sends data between the GPUs") : Fact::absent(origin));
}

std::vector<DisplayController> display_controllers(const Host& host, std::string_view vendor_id) {
  std::vector<DisplayController> controllers;
  for (const auto& device : host.display_devices()) {
    const std::string id = lower(device);
    if (cut(id, "ven_").second.starts_with(vendor_id))
      controllers.push_back({std::string(cut(id, "dev_").second.substr(0, 4))});
  }
  for (const auto& name : host.names_in(pci_folder)) {
    const std::string folder = join_path(pci_folder, name);
    const auto number = [&](const char* file) {
      return std::string(trim(cut(host.text_of(folder + file), "0x").second));
    };
    // Class 03 is a display controller; a card's audio function has the same vendor.
    if (number("/vendor") == vendor_id && number("/class").starts_with("03"))
      controllers.push_back({number("/device"), folder});
  }
  return controllers;
}

std::string origin_of_display_controllers(const Host& host) {
  return host.is_windows() ? "the display adapters" : pci_folder;
}

bool has_wsl_gpu_device(const Host& host) { return host.exists("/dev/dxg"); }

DeviceFile best_device_file(const Host& host, const Strings& paths) {
  DeviceFile best{.path = paths.front()};
  for (const auto& path : paths) {
    if (host.may_read_and_write(path)) return {DeviceAccess::ok, path};
    if (host.exists(path)) best = {DeviceAccess::blocked, path};
  }
  return best;
}

// CUDA reads each item's leading number and stops at the first bad one; a repeat hides them all.
std::optional<std::size_t> count_visible_gpus(std::string_view setting, std::size_t count) {
  if (setting.starts_with("GPU-") || setting.starts_with("MIG-")) return std::nullopt;
  std::vector<std::uint64_t> chosen;
  for (const auto piece : split(setting, ',')) {
    auto item = trim(piece);
    consume(item, "+");
    const auto index = parse_number(consume_while(item, is_digit));
    if (!index || *index >= count) break;
    if (has(chosen, *index)) return 0;
    chosen.push_back(*index);
  }
  return chosen.size();
}

}  // namespace tensordoctor
