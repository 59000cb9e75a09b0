#pragma once

#include <tl/expected.hpp>

#include <string>

namespace tensordoctor {

struct HostError {
  bool not_found = false;
  std::string reason;  // such as "Permission denied"
  bool is_denied = false;
};

template <typename T>
using HostResult = tl::expected<T, HostError>;

}  // namespace tensordoctor
