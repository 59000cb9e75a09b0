#include "probes/host/services.hpp"

#include <dlfcn.h>
#include <fnmatch.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/text.hpp"

namespace tensordoctor {

void* open_library(std::initializer_list<const char*> names) {
  for (const char* name : names) {
#ifdef __APPLE__
    // dyld looks for a bare name in the working folder too.
    if (*name != '/') continue;
#endif
    if (void* library = ::dlopen(name, RTLD_LAZY | RTLD_LOCAL)) return library;
  }
  return nullptr;
}

void* find_symbol(void* library, const char* name) {
  return library == nullptr ? nullptr : ::dlsym(library, name);
}

std::string library_holding(void* symbol) {
  Dl_info file{};
  return ::dladdr(symbol, &file) == 0 ? "" : file.dli_fname;
}

std::string make_private_folder(const std::string& path_start) {
  std::string path = path_start + "XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) throw std::system_error(errno, std::generic_category(), path);
  return path;
}

bool matches_pattern(const std::string& path, const std::string& pattern) {
  return ::fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME) == 0;
}

void set_variable(const std::string& name, const std::string& value) {
  ::setenv(name.c_str(), value.c_str(), 1);
}

std::string describe_signal(int number) {
  // Not strsignal, whose words differ between systems.
  for (const auto& [known, words] : {std::pair{SIGILL, "Illegal instruction"},
                                     {SIGSEGV, "Segmentation fault"},
                                     {SIGABRT, "Aborted"},
                                     {SIGBUS, "Bus error"},
                                     {SIGKILL, "Killed"}}) {
    if (number == known) return words;
  }
  return "";
}

bool is_request_to_stop(int number) {
  return has(std::array{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}, number);
}

void prepare_process() {
#ifdef __GLIBC__
  // A thread's heap otherwise grows a page at a time, which takes a sixth of the time of reading source.
  constexpr int heap_step = 16 << 20;
  ::mallopt(M_TOP_PAD, heap_step);
#endif
}

bool is_colour_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

bool set_clipboard(const std::string& /*text*/) { return false; }

}  // namespace tensordoctor
