#include "probes/host/services.hpp"

#include "probes/host/windows/win32.hpp"
// These need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <shlwapi.h>

#include <csignal>
#include <cstring>
#include <random>

namespace tensordoctor {

void* open_library(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (HMODULE library = ::LoadLibraryExA(name, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32)) return library;
  }
  return nullptr;
}

void* find_symbol(void* library, const char* name) {
  return library == nullptr ? nullptr
                            : reinterpret_cast<void*>(::GetProcAddress(static_cast<HMODULE>(library), name));
}

std::string library_holding(void* symbol) {
  HMODULE library = nullptr;
  ::GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, static_cast<const wchar_t*>(symbol), &library);
  return library == nullptr ? "" : module_path(library);
}

// The folder for temporary files is the user's own here, and its rights are inherited.
std::string make_private_folder(const std::string& path_start) {
  std::string path = path_start + std::to_string(std::random_device{}());
  if (::CreateDirectoryW(wide(path).c_str(), nullptr) == 0)
    throw std::system_error(static_cast<int>(::GetLastError()), std::system_category(), path);
  return path;
}

bool matches_pattern(const std::string& path, const std::string& pattern) {
  return split(path, '/').size() == split(pattern, '/').size() &&
         ::PathMatchSpecW(wide(path).c_str(), wide(pattern).c_str()) != 0;
}

void set_variable(const std::string& name, const std::string& value) {
  ::SetEnvironmentVariableW(wide(name).c_str(), wide(value).c_str());
}

std::string describe_signal(int number) {
  if (number == SIGILL) return "Illegal instruction";
  if (number == SIGSEGV) return "Segmentation fault";
  return number == SIGABRT ? "Aborted" : "";
}

bool is_request_to_stop(int number) { return number == SIGINT; }

void prepare_process() {
  for (std::FILE* stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
  // The console outlives us, and keeps its code page.
  static const UINT earlier = ::GetConsoleOutputCP();
  if (::SetConsoleOutputCP(CP_UTF8) != 0) (void)std::atexit([] { ::SetConsoleOutputCP(earlier); });
}

bool is_colour_terminal(std::FILE* stream) {
  HANDLE console = ::GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD mode = 0;
  return ::GetConsoleMode(console, &mode) != 0 &&
         ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool set_clipboard(const std::string& text) {
  const std::wstring units = wide(replace_all(text, "\n", "\r\n"));
  const std::size_t size = (units.size() + 1) * sizeof(wchar_t);
  HGLOBAL memory = ::GlobalAlloc(GMEM_MOVEABLE, size);
  if (memory == nullptr) return false;
  std::memcpy(::GlobalLock(memory), units.c_str(), size);
  ::GlobalUnlock(memory);
  const bool is_set = ::OpenClipboard(nullptr) != 0 && ::EmptyClipboard() != 0 &&
                      ::SetClipboardData(CF_UNICODETEXT, memory) != nullptr;
  ::CloseClipboard();
  if (!is_set) ::GlobalFree(memory);
  return is_set;
}

}  // namespace tensordoctor
