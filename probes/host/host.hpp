#pragma once

#include <tl/expected.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "facts/text.hpp"

namespace tensordoctor {

struct HostError {
  bool not_found = false;
  std::string reason;  // such as "Permission denied"
};

template <typename T>
using HostResult = tl::expected<T, HostError>;

struct FileInfo {
  bool is_folder = false;
  bool is_executable = false;
  std::uint64_t size = 0;
};

// A file's bytes, of which only those that are looked at are read.
struct MappedFile {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
  // Gives back the memory of those read so far. They are read again if they are looked at.
  void (*drop_pages)(std::string_view) = [](std::string_view) {};
};

struct Command {
  Strings arguments;                                            // the first is the program's path
  std::map<std::string, std::optional<std::string>> variables;  // changes; no value unsets
  std::chrono::milliseconds deadline{2000};
  // Take the output from `private_descriptor` and drop standard output, where vendor libraries print.
  bool private_pipe = false;
  std::string input_file;
  std::size_t largest_output = std::size_t{1} << 20;
};

struct CommandOutcome {
  enum class End { exited, signalled, timed_out, flooded };

  End end = End::exited;
  int code = 0;  // the exit status or the signal
  std::string output;
  std::string errors;

  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }
};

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

constexpr std::size_t largest_file = std::size_t{64} << 20;

// The machine, as probes see it. Safe to call from several threads.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  // Regular files only, so that a FIFO cannot hang the caller.
  [[nodiscard]] virtual HostResult<std::string> read_file(const std::string& path) const = 0;
  [[nodiscard]] virtual HostResult<MappedFile> map_file(const std::string& path) const = 0;
  // Names in byte order.
  [[nodiscard]] virtual HostResult<Strings> list_folder(const std::string& path) const = 0;
  // Follows links.
  [[nodiscard]] virtual HostResult<FileInfo> file_info(const std::string& path) const = 0;
  [[nodiscard]] virtual HostResult<std::string> read_link(const std::string& path) const = 0;
  [[nodiscard]] virtual HostResult<std::string> real_path(const std::string& path) const = 0;
  [[nodiscard]] virtual HostResult<std::uint64_t> filesystem_size(const std::string& path) const = 0;
  [[nodiscard]] virtual std::optional<std::string> variable(const std::string& name) const = 0;
  [[nodiscard]] virtual std::string working_folder() const = 0;
  [[nodiscard]] virtual std::string own_executable() const = 0;
  [[nodiscard]] virtual SystemInfo system() const = 0;
  [[nodiscard]] virtual CpuInfo cpu() const = 0;
  // An error means that the program could not be started.
  [[nodiscard]] virtual HostResult<CommandOutcome> run(const Command& command) const = 0;

  // What text_of gives, in runs of whole lines, so that a large file need not be held at once.
  virtual void read_lines(const std::string& path, const std::function<void(std::string_view)>& take) const {
    take(text_of(path));
  }
  // macOS: a sysctl's value as text, or empty.
  [[nodiscard]] virtual std::string kernel_value(const std::string& /*name*/) const { return ""; }
  // Windows: the version that a DLL gives for itself, or empty.
  [[nodiscard]] virtual std::string file_version(const std::string& /*path*/) const { return ""; }
  // Windows: the display adapters that are present, as ids such as PCI\VEN_10DE&DEV_2684.
  [[nodiscard]] virtual Strings display_devices() const { return {}; }

  [[nodiscard]] bool is_windows() const { return system().family == "windows"; }
  // Under Rosetta, uname says x86_64.
  [[nodiscard]] bool is_apple_silicon() const {
    return system().family == "macos" &&
           (system().architecture == "arm64" || kernel_value("sysctl.proc_translated") == "1");
  }
  [[nodiscard]] bool exists(const std::string& path) const { return file_info(path).has_value(); }
  [[nodiscard]] bool is_folder(const std::string& path) const;
  [[nodiscard]] bool is_program(const std::string& path) const;

  // For callers to whom missing and unreadable are both "nothing here".
  [[nodiscard]] std::string text_of(const std::string& path) const { return read_file(path).value_or(""); }
  [[nodiscard]] Strings names_in(const std::string& path) const {
    return list_folder(path).value_or(Strings{});
  }
  [[nodiscard]] std::string setting(const std::string& name) const { return variable(name).value_or(""); }
  [[nodiscard]] std::string resolved(const std::string& path) const { return real_path(path).value_or(path); }

  // A variable that holds one path, or a list of them as PATH does. Empty if it is not set.
  [[nodiscard]] std::string path_setting(const std::string& name) const;
  [[nodiscard]] Strings path_list(const std::string& name) const;
  [[nodiscard]] std::string home() const { return path_setting(is_windows() ? "USERPROFILE" : "HOME"); }

  // The first folder on PATH with a program of any of these names, as the shell would find it.
  [[nodiscard]] std::optional<std::string> find_program(const Strings& names) const {
    return find_program(names, path_list("PATH"));
  }
  [[nodiscard]] std::optional<std::string> find_program(const Strings& names, const Strings& folders) const;
};

// "did not answer in 2 s", "exited with status 1: LAST LINE OF ITS ERRORS" and so on.
std::string describe_failure(const Command& command, const HostResult<CommandOutcome>& outcome);

}  // namespace tensordoctor
