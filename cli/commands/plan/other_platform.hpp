#pragma once

#include "facts/resolver_request.hpp"

namespace tensordoctor {

// What a resolver must be told, where --assume names another system, glibc or Python. Empty if it names none.
struct OtherPlatform {
  std::string triple;  // as uv takes it
  std::string python_version;

  [[nodiscard]] bool empty() const { return triple.empty() && python_version.empty(); }
};

OtherPlatform assumed_platform(const Snapshot& snapshot);

}  // namespace tensordoctor
