#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <system_error>

#include "probes/host/host.hpp"

namespace tensordoctor {

using Handle = std::unique_ptr<void, BOOL (*)(HANDLE)>;

inline Handle owned(HANDLE handle) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows' constant
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, ::CloseHandle};
}

inline std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  result.resize(
      static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size)));
  return result;
}

inline std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), '\0');
  result.resize(static_cast<std::size_t>(
      ::WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                            static_cast<int>(result.size()), nullptr, nullptr)));
  return result;
}

// From Windows' spelling to ours.
inline std::string own_path(std::wstring_view path) {
  const std::string text = replace_all(narrow(path), "\\", "/");
  return replace_all(replace_all(text, "//?/UNC/", "//"), "//?/", "");
}

// Room for the longest path.
inline std::wstring path_buffer() {
  constexpr std::size_t longest_path = 32768;
  return std::wstring(longest_path,
                      L'\0');  // NOLINT(modernize-return-braced-init-list): braces would list characters
}

inline tl::unexpected<HostError> host_failure(DWORD code = ::GetLastError()) {
  const bool not_found = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ||
                         code == ERROR_DIRECTORY || code == ERROR_INVALID_NAME;
  return tl::unexpected<HostError>(
      {not_found, std::string(trim(std::system_category().message(static_cast<int>(code)), " .\r\n")),
       code == ERROR_ACCESS_DENIED});
}

inline std::string module_path(HMODULE module) {
  std::wstring path = path_buffer();
  path.resize(::GetModuleFileNameW(module, path.data(), static_cast<DWORD>(path.size())));
  return own_path(path);
}

}  // namespace tensordoctor
