#include "probes/gpu/gpus.hpp"

namespace tensordoctor {

void add_gpus(const std::vector<Gpu>& gpus, const std::string& origin, const std::string& reason,
              Snapshot& snapshot) {
  const std::size_t before = snapshot.fact(fact::gpu_vendor).values.size();
  if (gpus.empty() && snapshot.facts.contains(fact::gpu_count)) return;
  snapshot.set(fact::gpu_count, std::to_string(before + gpus.size()), origin);

  const auto append = [&](FactName name, std::string Gpu::*field, std::string_view only_vendor) {
    Strings values = snapshot.fact(name).values;
    values.resize(before);
    for (const auto& gpu : gpus) values.push_back(gpu.*field);
    const Strings& vendors = snapshot.fact(fact::gpu_vendor).values;
    if (!join(values, "").empty()) {
      snapshot.set(name, Fact::list(values, origin));
    } else if (values.empty() || (!only_vendor.empty() && !has(vendors, only_vendor))) {
      snapshot.set(name, Fact::absent(origin));
    } else {
      snapshot.set(name, Fact::unknown(reason));
    }
  };
  append(fact::gpu_vendor, &Gpu::vendor, "");
  append(fact::gpu_name, &Gpu::name, "");
  append(fact::gpu_memory, &Gpu::memory, "");
  append(fact::gpu_compute_capability, &Gpu::compute_capability, "nvidia");
  append(fact::gpu_gfx, &Gpu::gfx, "amd");
}

std::vector<Gpu> displays_made_by(const Host& host, std::string_view id, const std::string& vendor) {
  std::vector<Gpu> gpus;
  for (const auto& device : host.display_devices()) {
    if (cut(device, "VEN_").second.starts_with(id)) gpus.push_back({.vendor = vendor});
  }
  return gpus;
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
