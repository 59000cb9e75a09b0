#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts/snapshot.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

// An empty field is unknown.
struct Gpu {
  std::string vendor;
  std::string name;
  std::string compute_capability;
  std::string memory;
  std::string gfx;
};

// Appends to the per-GPU facts. `reason` explains a fact that is known for no GPU.
void add_gpus(const std::vector<Gpu>& gpus, const std::string& origin, const std::string& reason,
              Snapshot& snapshot);

// On Windows, one for each display adapter with this PCI vendor id.
std::vector<Gpu> displays_made_by(const Host& host, std::string_view id, const std::string& vendor);

// How many of `count` GPUs a CUDA_VISIBLE_DEVICES value leaves; nothing if it names them by UUID.
std::optional<std::size_t> count_visible_gpus(std::string_view setting, std::size_t count);

}  // namespace tensordoctor
