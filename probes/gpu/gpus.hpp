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
  std::string mig;
  std::string gfx;
  std::string gfx_target;
};

// Appends to the per-GPU facts. `reason` explains a fact that is known for no GPU.
void add_gpus(const std::vector<Gpu>& gpus, const std::string& origin, const std::string& reason,
              Snapshot& snapshot);

struct DisplayController {
  std::string device_id;  // four hexadecimal digits, in lower case
  std::string folder;     // in /sys; empty on Windows
};

// Those on the PCI bus with this vendor id, such as "10de".
std::vector<DisplayController> display_controllers(const Host& host, std::string_view vendor_id);
std::string origin_of_display_controllers(const Host& host);

// Whether GPUs come from Windows, through one device that does not say whose they are.
bool has_wsl_gpu_device(const Host& host);

// In order of how far a program gets.
enum class DeviceAccess { no_device, blocked, ok };
constexpr auto names_of(DeviceAccess /*access*/) { return std::array{"no-device", "blocked", "ok"}; }

struct DeviceFile {
  DeviceAccess access = DeviceAccess::no_device;
  std::string path;
};

// The one that is easiest to reach. `paths` must not be empty.
DeviceFile best_device_file(const Host& host, const Strings& paths);

// How many of `count` GPUs a CUDA_VISIBLE_DEVICES value leaves; nothing if it names them by UUID.
std::optional<std::size_t> count_visible_gpus(std::string_view setting, std::size_t count);

}  // namespace tensordoctor
