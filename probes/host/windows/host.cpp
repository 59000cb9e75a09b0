#include "probes/host/windows/win32.hpp"
// These need windows.h first.
#include <cfgmgr32.h>
#include <fmt/core.h>

#include <array>

#include "probes/host/cpu_info.hpp"
#include "probes/host/process.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

Handle open_existing(const std::string& path, DWORD access) {
  return owned(::CreateFileW(wide(path).c_str(), access,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

SystemInfo ask_windows() {
  // GetVersionEx answers with whichever version the manifest names.
  OSVERSIONINFOEXW version{.dwOSVersionInfoSize = sizeof(OSVERSIONINFOEXW)};
  reinterpret_cast<LONG (*)(OSVERSIONINFOEXW*)>(find_symbol(open_library({"ntdll.dll"}), "RtlGetVersion"))(
      &version);
  // Under emulation on Arm, only this call tells of the real machine.
  USHORT emulated = 0;
  USHORT native = 0;
  ::IsWow64Process2(::GetCurrentProcess(), &emulated, &native);
  std::array<wchar_t, MAX_COMPUTERNAME_LENGTH + 1> name{};
  auto length = static_cast<DWORD>(name.size());
  ::GetComputerNameW(name.data(), &length);
  MEMORYSTATUSEX memory{.dwLength = sizeof(MEMORYSTATUSEX)};
  ::GlobalMemoryStatusEx(&memory);
  return {.family = "windows",
          .kernel =
              fmt::format("{}.{}.{}", version.dwMajorVersion, version.dwMinorVersion, version.dwBuildNumber),
          .architecture = native == IMAGE_FILE_MACHINE_ARM64 ? "aarch64" : "x86_64",
          .name = narrow(name.data()),
          .memory = memory.ullTotalPhys,
          .is_server = version.wProductType != VER_NT_WORKSTATION};
}

class WindowsHost final : public Host {
 public:
  [[nodiscard]] HostResult<std::string> read_file(const std::string& path) const override {
    return map_file(path).and_then([](const MappedFile& file) -> HostResult<std::string> {
      if (file.bytes.size() > largest_file) return host_failure(ERROR_FILE_TOO_LARGE);
      return std::string(file.bytes);
    });
  }

  [[nodiscard]] HostResult<ByteStream> open_stream(const std::string& path) const override {
    return open_real_stream(path);
  }

  [[nodiscard]] HostResult<MappedFile> map_file(const std::string& path) const override {
    const Handle file = open_existing(path, GENERIC_READ);
    BY_HANDLE_FILE_INFORMATION status{};
    if (!file || ::GetFileInformationByHandle(file.get(), &status) == 0) return host_failure();
    if ((status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
      return tl::unexpected<HostError>({false, "Is a directory"});
    const std::size_t size = std::size_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow;
    if (size == 0) return MappedFile{};
    const Handle mapping = owned(::CreateFileMappingW(file.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
    void* start = mapping ? ::MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0) : nullptr;
    if (start == nullptr) return host_failure();
    return MappedFile{{static_cast<const char*>(start), size}, {start, ::UnmapViewOfFile}};
  }

  [[nodiscard]] HostResult<Strings> list_folder(const std::string& path) const override {
    if (path.empty()) return host_failure(ERROR_PATH_NOT_FOUND);
    WIN32_FIND_DATAW entry{};
    HANDLE search = ::FindFirstFileW(wide(path + "/*").c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE)
      return host_failure();  // NOLINT(performance-no-int-to-ptr): Windows' constant
    Strings names;
    do {
      if (std::string name = narrow(entry.cFileName); name != "." && name != "..")
        names.push_back(std::move(name));
    } while (::FindNextFileW(search, &entry) != 0);
    ::FindClose(search);
    std::sort(names.begin(), names.end());
    return names;
  }

  [[nodiscard]] HostResult<FileInfo> file_info(const std::string& path) const override {
    const bool is_executable = lower(path).ends_with(".exe");
    const Handle file = open_existing(path, FILE_READ_ATTRIBUTES);
    // The Store's aliases can be started, but not opened.
    if (!file && ::GetLastError() == ERROR_CANT_ACCESS_FILE) return FileInfo{.is_executable = is_executable};
    BY_HANDLE_FILE_INFORMATION status{};
    if (!file || ::GetFileInformationByHandle(file.get(), &status) == 0) return host_failure();
    return FileInfo{.is_folder = (status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                    .is_executable = is_executable,
                    .size = std::uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow,
                    .is_hidden = (status.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) != 0};
  }

  // Environments here hold copies and launchers, and no links to follow by hand.
  [[nodiscard]] HostResult<std::string> read_link(const std::string& /*path*/) const override {
    return host_failure(ERROR_NOT_A_REPARSE_POINT);
  }

  [[nodiscard]] HostResult<std::string> real_path(const std::string& path) const override {
    const Handle file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (!file) return host_failure();
    std::wstring real = path_buffer();
    real.resize(::GetFinalPathNameByHandleW(file.get(), real.data(), static_cast<DWORD>(real.size()), 0));
    if (real.empty()) return host_failure();
    return own_path(real);
  }

  [[nodiscard]] HostResult<std::uint64_t> filesystem_size(const std::string& path) const override {
    ULARGE_INTEGER total{};
    if (::GetDiskFreeSpaceExW(wide(path).c_str(), nullptr, &total, nullptr) == 0) return host_failure();
    return total.QuadPart;
  }

  [[nodiscard]] std::optional<std::string> variable(const std::string& name) const override {
    std::wstring value(::GetEnvironmentVariableW(wide(name).c_str(), nullptr, 0), L'\0');
    if (value.empty()) return std::nullopt;
    value.resize(
        ::GetEnvironmentVariableW(wide(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
    return narrow(value);
  }

  [[nodiscard]] std::string working_folder() const override {
    std::error_code error;
    return own_path(std::filesystem::current_path(error).native());
  }

  [[nodiscard]] std::string own_executable() const override { return module_path(nullptr); }
  [[nodiscard]] SystemInfo system() const override { return system_; }
  [[nodiscard]] CpuInfo cpu() const override { return read_cpu_info(system_.architecture); }

  [[nodiscard]] HostResult<CommandOutcome> run(const Command& command) const override {
    return run_process(command);
  }

  [[nodiscard]] std::string file_version(const std::string& path) const override {
    const std::wstring name = wide(replace_all(path, "/", "\\"));
    std::vector<char> block(::GetFileVersionInfoSizeW(name.c_str(), nullptr));
    void* found = nullptr;
    UINT size = 0;
    if (block.empty() ||
        ::GetFileVersionInfoW(name.c_str(), 0, static_cast<DWORD>(block.size()), block.data()) == 0 ||
        ::VerQueryValueW(block.data(), L"\\", &found, &size) == 0 || size < sizeof(VS_FIXEDFILEINFO))
      return "";
    const auto* info = static_cast<const VS_FIXEDFILEINFO*>(found);
    return fmt::format("{}.{}.{}", HIWORD(info->dwFileVersionMS), LOWORD(info->dwFileVersionMS),
                       HIWORD(info->dwFileVersionLS));
  }

  [[nodiscard]] Strings display_devices() const override {
    constexpr const wchar_t* display_class = L"{4d36e968-e325-11ce-bfc1-08002be10318}";
    constexpr ULONG present_in_class = 0x300;  // CM_GETIDLIST_FILTER_CLASS and _PRESENT
    std::wstring list = path_buffer();
    Strings ids;
    if (::CM_Get_Device_ID_ListW(display_class, list.data(), static_cast<ULONG>(list.size()),
                                 present_in_class) != CR_SUCCESS)
      return ids;
    for (const wchar_t* id = list.c_str(); *id != L'\0'; id += std::wcslen(id) + 1) ids.push_back(narrow(id));
    return ids;
  }

 private:
  SystemInfo system_ = ask_windows();
};

}  // namespace

std::shared_ptr<const Host> real_host() {
  static const auto host = std::make_shared<WindowsHost>();
  return host;
}

}  // namespace tensordoctor
