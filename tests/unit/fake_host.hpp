#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "probes/host/host.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"
#include "rules/engine/loading/builtin.hpp"

namespace tensordoctor {

inline ProbeOptions shipped_probe_options() {
  static const auto tables = std::make_shared<const Tables>(builtin_catalogue().tables);
  return {.tables = tables};
}

// A machine in memory. A folder exists if a file lies under it; a link works only as a whole path.
class FakeHost final : public Host {
 public:
  std::map<std::string, std::string> files;
  std::map<std::string, std::string> links;
  std::map<std::string, std::string> variables;
  std::map<std::string, CommandOutcome> programs;
  Strings unreadable;
  Strings hidden;
  SystemInfo system_info{"linux", "6.8.0-45-generic", "x86_64", "2.39"};
  CpuInfo cpu_info;
  std::map<std::string, std::string> kernel_values;
  Strings displays;
  std::string folder = "/project";
  std::string own_path = "/bin/tensordoctor";
  mutable std::vector<Command> started;
  mutable std::mutex started_mutex;

  [[nodiscard]] Snapshot observe(std::initializer_list<ProbeFunction*> probes, Snapshot snapshot = {}) const {
    for (ProbeFunction* probe : probes) probe(*this, shipped_probe_options(), snapshot);
    return snapshot;
  }

  [[nodiscard]] HostResult<std::string> read_file(const std::string& path) const override {
    if (has(unreadable, path)) return denied();
    const auto file = files.find(follow(path));
    if (file == files.end()) return missing();
    return file->second;
  }

  [[nodiscard]] HostResult<ByteStream> open_stream(const std::string& path) const override {
    return read_file(path).map([](std::string rest) {
      return ByteStream(
          [rest = std::move(rest)]() mutable -> HostResult<std::string> { return std::exchange(rest, ""); });
    });
  }

  [[nodiscard]] HostResult<MappedFile> map_file(const std::string& path) const override {
    if (!files.contains(follow(path))) return missing();
    return MappedFile{files.at(follow(path))};
  }

  [[nodiscard]] HostResult<Strings> list_folder(const std::string& path) const override {
    if (has(unreadable, path)) return denied();
    Strings names;
    for (const auto* entries : {&files, &links}) {
      for (const auto& entry : *entries) {
        std::string_view rest = entry.first;
        if (consume(rest, follow(path) + "/")) add_once(names, cut(rest, "/").first);
      }
    }
    if (names.empty()) return missing();
    std::sort(names.begin(), names.end());
    return names;
  }

  [[nodiscard]] HostResult<FileInfo> file_info(const std::string& path) const override {
    if (programs.contains(follow(path))) return FileInfo{.is_executable = true};
    if (const auto file = files.find(follow(path)); file != files.end())
      return FileInfo{.size = file->second.size(), .is_hidden = has(hidden, path)};
    return list_folder(path).map([](const Strings&) { return FileInfo{.is_folder = true}; });
  }

  [[nodiscard]] bool may_read_and_write(const std::string& path) const override {
    return exists(path) && !has(unreadable, path);
  }

  [[nodiscard]] HostResult<std::string> read_link(const std::string& path) const override {
    if (!links.contains(path)) return missing();
    return links.at(path);
  }

  [[nodiscard]] HostResult<std::string> real_path(const std::string& path) const override {
    return file_info(path).map([&](const FileInfo&) { return follow(path); });
  }

  [[nodiscard]] HostResult<std::uint64_t> filesystem_size(const std::string& /*path*/) const override {
    return 64 << 20;
  }

  [[nodiscard]] std::optional<std::string> variable(const std::string& name) const override {
    return variables.contains(name) ? std::optional(variables.at(name)) : std::nullopt;
  }

  [[nodiscard]] HostResult<CommandOutcome> run(const Command& command) const override {
    {
      const std::lock_guard lock(started_mutex);
      started.push_back(command);
    }
    if (!programs.contains(command.arguments.front())) return missing();
    return programs.at(command.arguments.front());
  }

  [[nodiscard]] std::string working_folder() const override { return folder; }
  [[nodiscard]] std::string own_executable() const override { return own_path; }
  [[nodiscard]] Strings display_devices() const override { return displays; }
  [[nodiscard]] std::string file_version(const std::string& path) const override { return text_of(path); }
  [[nodiscard]] std::string kernel_value(const std::string& name) const override {
    return kernel_values.contains(name) ? kernel_values.at(name) : "";
  }
  [[nodiscard]] SystemInfo system() const override { return system_info; }
  [[nodiscard]] CpuInfo cpu() const override { return cpu_info; }

 private:
  static tl::unexpected<HostError> missing() {
    return tl::unexpected<HostError>({true, "No such file or directory"});
  }
  static tl::unexpected<HostError> denied() {
    return tl::unexpected<HostError>({false, "Permission denied", true});
  }

  [[nodiscard]] std::string follow(const std::string& path) const {
    return links.contains(path) ? follow(absolute_path(parent_path(path), links.at(path))) : path;
  }
};

}  // namespace tensordoctor
