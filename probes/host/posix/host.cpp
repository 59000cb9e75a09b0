#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/utsname.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <sys/sysctl.h>
#endif

#include <array>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "probes/host/cpu_info.hpp"
#include "probes/host/posix/descriptor.hpp"
#include "probes/host/process.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

HostResult<std::string> path_or_error(const std::filesystem::path& path, const std::error_code& error) {
  if (error) return host_failure(error.value());
  return path.string();
}

SystemInfo ask_uname() {
  utsname names{};
  ::uname(&names);
  SystemInfo info{.family = replace_all(lower(names.sysname), "darwin", "macos"),
                  .kernel = names.release,
                  .architecture = names.machine};
  info.name = names.nodename;
#ifdef _CS_GNU_LIBC_VERSION
  std::array<char, 64> library{};
  ::confstr(_CS_GNU_LIBC_VERSION, library.data(), library.size());
  info.glibc = cut(library.data(), "glibc ").second;
#endif
  return info;
}

// Opened without blocking, so that a FIFO cannot hang us. If it is not open, errno says why.
struct OpenFile {
  explicit OpenFile(const std::string& path)
      : descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
        is_open(descriptor.get() >= 0 && ::fstat(descriptor.get(), &status) == 0) {}

  Descriptor descriptor;
  struct stat status {};
  bool is_open;
};

bool has_hidden_flag([[maybe_unused]] const struct stat& status) {
#ifdef UF_HIDDEN
  return (status.st_flags & UF_HIDDEN) != 0;
#else
  return false;
#endif
}

class PosixHost final : public Host {
 public:
  [[nodiscard]] HostResult<std::string> read_file(const std::string& path) const override {
    const OpenFile file(path);
    if (!file.is_open) return host_failure();
    if (S_ISDIR(file.status.st_mode)) return host_failure(EISDIR);
    if (!S_ISREG(file.status.st_mode)) return tl::unexpected<HostError>({false, "Not a regular file"});
    const auto size = static_cast<std::size_t>(file.status.st_size);
    if (size > largest_file) return host_failure(EFBIG);

    // Files in /proc report no size, so read until the end.
    constexpr std::size_t page = 4096;
    std::string text(size + page, '\0');
    std::size_t length = 0;
    while (length <= largest_file) {
      if (length == text.size()) text.resize(2 * length);
      const auto count = ::read(file.descriptor.get(), &text[length], text.size() - length);
      if (count < 0) return host_failure();
      length += static_cast<std::size_t>(count);
      if (count == 0 || length == size) {
        text.resize(length);
        return text;
      }
    }
    return host_failure(EFBIG);
  }

  void read_lines(const std::string& path, const std::function<void(std::string_view)>& take) const override {
    constexpr std::size_t block = 64 << 10;
    const OpenFile file(path);
    if (!file.is_open || !S_ISREG(file.status.st_mode)) return;
    std::string text;
    for (auto left = static_cast<std::size_t>(file.status.st_size); left > 0 && left <= largest_file;) {
      const std::size_t kept = text.size();
      text.resize(kept + std::min(left, std::max(block, kept)));
      const auto count = std::max<ssize_t>(::read(file.descriptor.get(), &text[kept], text.size() - kept), 0);
      text.resize(kept + static_cast<std::size_t>(count));
      left = count == 0 ? 0 : left - static_cast<std::size_t>(count);
      const std::size_t whole = left == 0 ? text.size() : text.rfind('\n') + 1;
      take(std::string_view(text).substr(0, whole));
      text.erase(0, whole);
    }
  }

  [[nodiscard]] HostResult<ByteStream> open_stream(const std::string& path) const override {
    return open_real_stream(path);
  }

  [[nodiscard]] HostResult<MappedFile> map_file(const std::string& path) const override {
    const OpenFile file(path);
    if (!file.is_open) return host_failure();
    const auto size = static_cast<std::size_t>(file.status.st_size);
    if (!S_ISREG(file.status.st_mode) || size == 0) return MappedFile{};
    void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.descriptor.get(), 0);
    if (start == MAP_FAILED) return host_failure();  // NOLINT(performance-no-int-to-ptr): POSIX's constant
    return MappedFile{{static_cast<const char*>(start), size},
                      {start, [size](void* mapped) { ::munmap(mapped, size); }},
                      [](std::string_view bytes) {
                        ::madvise(const_cast<char*>(bytes.data()), bytes.size(), MADV_DONTNEED);
                      }};
  }

  [[nodiscard]] HostResult<Strings> list_folder(const std::string& path) const override {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(path.c_str()), ::closedir);
    if (!folder) return host_failure();
    Strings names;
    while (const dirent* entry = ::readdir(folder.get())) {
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") names.emplace_back(name);
    }
    std::sort(names.begin(), names.end());
    return names;
  }

  [[nodiscard]] HostResult<FileInfo> file_info(const std::string& path) const override {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return host_failure();
    return FileInfo{.is_folder = S_ISDIR(status.st_mode),
                    .is_executable = (status.st_mode & (S_IXUSR | S_IXGRP | S_IXOTH)) != 0,
                    .size = static_cast<std::uint64_t>(status.st_size),
                    .is_hidden = has_hidden_flag(status)};
  }

  [[nodiscard]] bool may_read_and_write(const std::string& path) const override {
    return ::access(path.c_str(), R_OK | W_OK) == 0;
  }

  [[nodiscard]] HostResult<std::string> read_link(const std::string& path) const override {
    std::error_code error;
    return path_or_error(std::filesystem::read_symlink(path, error), error);
  }

  [[nodiscard]] HostResult<std::string> real_path(const std::string& path) const override {
    std::error_code error;
    return path_or_error(std::filesystem::canonical(path, error), error);
  }

  [[nodiscard]] HostResult<std::uint64_t> filesystem_size(const std::string& path) const override {
    struct statvfs status {};
    if (::statvfs(path.c_str(), &status) != 0) return host_failure();
    return std::uint64_t{status.f_blocks} * status.f_frsize;
  }

  [[nodiscard]] std::optional<std::string> variable(const std::string& name) const override {
    const char* value = std::getenv(name.c_str());
    return value == nullptr ? std::nullopt : std::optional<std::string>(value);
  }

  [[nodiscard]] std::string working_folder() const override {
    std::error_code error;
    return std::filesystem::current_path(error).string();
  }

#ifdef __APPLE__
  [[nodiscard]] std::string own_executable() const override {
    std::array<char, PATH_MAX> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    return ::_NSGetExecutablePath(path.data(), &size) == 0 ? resolved(path.data()) : "";
  }

  // Of those that we ask for, the ones under "hw." and "sysctl." are numbers.
  [[nodiscard]] std::string kernel_value(const std::string& name) const override {
    std::array<char, 256> bytes{};
    std::size_t size = bytes.size() - 1;
    if (::sysctlbyname(name.c_str(), bytes.data(), &size, nullptr, 0) != 0) return "";
    std::uint64_t number = 0;
    std::memcpy(&number, bytes.data(), sizeof number);
    return name.starts_with("hw.") || name.starts_with("sysctl.") ? std::to_string(number) : bytes.data();
  }
#else
  [[nodiscard]] std::string own_executable() const override { return resolved("/proc/self/exe"); }
#endif

  [[nodiscard]] SystemInfo system() const override { return system_; }

  [[nodiscard]] CpuInfo cpu() const override { return read_cpu_info(system().architecture); }

  [[nodiscard]] HostResult<CommandOutcome> run(const Command& command) const override {
    return run_process(command);
  }

 private:
  SystemInfo system_ = ask_uname();
};

}  // namespace

std::shared_ptr<const Host> real_host() {
  static const auto host = std::make_shared<PosixHost>();
  return host;
}

}  // namespace tensordoctor
