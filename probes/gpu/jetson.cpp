#include "probes/gpu/jetson.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"

namespace tensordoctor {

bool is_l4t_number(const Fact& module) { return module.is_known() && module.text().find('.') == 2; }

std::optional<Jetson> find_jetson(const Host& host, const Fact& module, const Table& chips) {
  // Images for Jetson hold the release file, and are also built under emulation and on Arm servers. So only
  // what the kernel says makes a Jetson.
  const Table::Row* chip = nullptr;
  const std::string compatible = host.text_of("/proc/device-tree/compatible");
  for (const auto name : compatible.empty() ? Views{} : split(compatible, '\0')) {
    if (chip == nullptr) chip = chips.row(name);
  }
  if (chip == nullptr && !is_l4t_number(module) && !contains(host.system().kernel, "-tegra") &&
      !lower(host.text_of("/sys/devices/soc0/family")).starts_with("tegra"))
    return std::nullopt;

  constexpr const char* release_file = "/etc/nv_tegra_release";
  static const Pattern release(R"(R(\d+) \(release\), REVISION: (\d+(?:\.\d+)?))");
  Jetson jetson{
      .release = is_l4t_number(module) ? module : Fact::unknown(fmt::format("{} does not say", release_file)),
      .gpu = {"nvidia", std::string(cell(chip, "name")), std::string(cell(chip, "capability"))}};
  const std::string text = host.text_of(release_file);
  if (const Views parts = release.match(text); !parts.empty())
    jetson.release = Fact::of(fmt::format("{}.{}", parts[1], parts[2]), release_file);
  return jetson;
}

}  // namespace tensordoctor
