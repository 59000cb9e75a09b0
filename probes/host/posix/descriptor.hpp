#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "probes/host/host.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace tensordoctor {

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  [[nodiscard]] int get() const { return number_; }
  void reset(int number = -1) {
    if (const int old = std::exchange(number_, number); old >= 0) ::close(old);
  }

 private:
  int number_;
};

// Neither end is passed on to a child by itself.
inline bool open_pipe(Descriptor& reader, Descriptor& writer) {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  if (::pipe(ends.data()) != 0) return false;
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
#else
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return false;
#endif
  reader.reset(ends[0]);
  writer.reset(ends[1]);
  return true;
}

inline std::vector<char*> as_argv(Strings& strings) {
  std::vector<char*> pointers;
  for (auto& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

inline tl::unexpected<HostError> host_failure(int code = errno) {
  return tl::unexpected<HostError>(
      {code == ENOENT || code == ENOTDIR, std::generic_category().message(code), code == EACCES});
}

}  // namespace tensordoctor
