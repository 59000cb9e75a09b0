#pragma once

#include <cstdint>
#include <optional>

#include "base/text.hpp"

namespace tensordoctor {

struct SystemInfo {
  std::string family;
  std::string kernel;
  std::string architecture;
  std::string glibc;         // empty with another C library
  std::string name;          // the host's, only so that it can be redacted
  std::uint64_t memory = 0;  // in bytes, on Windows
  bool is_server = false;    // Windows Server
};

struct CpuInfo {
  std::string model;
  std::string architecture;
  std::optional<Strings> features;  // nothing where we cannot ask
  unsigned count = 0;
};

// What the machine is, and how this process was started. Safe to call from several threads.
class SystemIdentity {
 public:
  SystemIdentity() = default;
  SystemIdentity(const SystemIdentity&) = delete;
  SystemIdentity& operator=(const SystemIdentity&) = delete;
  virtual ~SystemIdentity() = default;

  [[nodiscard]] virtual std::optional<std::string> variable(const std::string& name) const = 0;
  [[nodiscard]] virtual std::string working_folder() const = 0;
  [[nodiscard]] virtual std::string own_executable() const = 0;
  [[nodiscard]] virtual SystemInfo system() const = 0;
  [[nodiscard]] virtual CpuInfo cpu() const = 0;
  // macOS: a sysctl's value as text, or empty.
  [[nodiscard]] virtual std::string kernel_value(const std::string& /*name*/) const { return ""; }
  // Windows: the display adapters that are present, as ids such as PCI\VEN_10DE&DEV_2684.
  [[nodiscard]] virtual Strings display_devices() const { return {}; }

  [[nodiscard]] bool is_windows() const { return system().family == "windows"; }
  // Under Rosetta, uname says x86_64.
  [[nodiscard]] bool is_apple_silicon() const {
    return system().family == "macos" &&
           (system().architecture == "arm64" || kernel_value("sysctl.proc_translated") == "1");
  }
  [[nodiscard]] std::string setting(const std::string& name) const { return variable(name).value_or(""); }
  // A variable that holds one path, or a list of them as PATH does. Empty if it is not set.
  [[nodiscard]] std::string path_setting(const std::string& name) const;
  [[nodiscard]] Strings path_list(const std::string& name) const;
  [[nodiscard]] std::string home() const { return path_setting(is_windows() ? "USERPROFILE" : "HOME"); }

  // Relative if it lies under the working folder, which is how CI systems name files.
  [[nodiscard]] std::string short_path(const std::string& path) const;
};

}  // namespace tensordoctor
