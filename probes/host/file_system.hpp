#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/result.hpp"
#include "base/text.hpp"
#include "probes/host/host_error.hpp"

namespace tensordoctor {

struct FileInfo {
  bool is_folder = false;
  bool is_executable = false;
  std::uint64_t size = 0;
  bool is_hidden = false;  // by a flag, as macOS and Windows have
};

// A file's bytes, of which only those that are looked at are read.
struct MappedFile {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
  // Gives back the memory of those read so far. They are read again if they are looked at.
  void (*drop_pages)(std::string_view) = [](std::string_view) {};
};

// Gives the next piece of an input, and an empty one at its end. All but the last have an even length.
using ByteStream = std::function<HostResult<std::string>()>;

constexpr std::size_t largest_file = std::size_t{64} << 20;

// Reading files. Safe to call from several threads.
class FileSystem {
 public:
  FileSystem() = default;
  FileSystem(const FileSystem&) = delete;
  FileSystem& operator=(const FileSystem&) = delete;
  virtual ~FileSystem() = default;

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
  // For an input that the user named: it may also be a pipe, or "-" for standard input.
  [[nodiscard]] virtual HostResult<ByteStream> open_stream(const std::string& path) const = 0;
  // What text_of gives, in runs of whole lines, so that a large file need not be held at once.
  virtual void read_lines(const std::string& path, const std::function<void(std::string_view)>& take) const {
    take(text_of(path));
  }
  // Whether this user may, for a device file. It is not opened, since that would wake the device.
  [[nodiscard]] virtual bool may_read_and_write(const std::string& path) const { return exists(path); }
  // Windows: the version that a DLL gives for itself, or empty.
  [[nodiscard]] virtual std::string file_version(const std::string& /*path*/) const { return ""; }

  // A file that a person saved, as UTF-8.
  [[nodiscard]] Result<std::string> read_text(const std::string& path) const;
  [[nodiscard]] bool exists(const std::string& path) const { return file_info(path).has_value(); }
  [[nodiscard]] bool is_folder(const std::string& path) const;
  [[nodiscard]] bool is_program(const std::string& path) const;

  // For callers to whom missing and unreadable are both "nothing here".
  [[nodiscard]] std::string text_of(const std::string& path) const { return read_file(path).value_or(""); }
  [[nodiscard]] Strings names_in(const std::string& path) const {
    return list_folder(path).value_or(Strings{});
  }
  [[nodiscard]] std::string resolved(const std::string& path) const { return real_path(path).value_or(path); }
};

// What the real hosts' open_stream does.
HostResult<ByteStream> open_real_stream(const std::string& path);

}  // namespace tensordoctor
