#pragma once

#include <string>
#include <string_view>

namespace tensordoctor {

// Has no body: calling it from a constant stops the build, with this name in the message.
void this_name_is_not_declared();

// A name that does not compile if it is written in the source and fails the test. One that is only known at
// run time is let through.
template <bool (*is_declared)(std::string_view)>
struct CheckedName : std::string_view {
#if defined(__clang__) && __clang_major__ < 17
  // clang 14 crashes on the consteval constructor, or miscompiles it.
  constexpr CheckedName(const char* name) : std::string_view(name) {}
#else
  consteval CheckedName(const char* name) : std::string_view(name) {
    if (!is_declared(name)) this_name_is_not_declared();
  }
#endif
  CheckedName(std::string_view name) : std::string_view(name) {}
  CheckedName(const std::string& name) : std::string_view(name) {}
};

}  // namespace tensordoctor
