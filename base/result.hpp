#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace tensordoctor {

// A value, or a message for the user that says why there is none.
template <typename T>
using Result = tl::expected<T, std::string>;

inline tl::unexpected<std::string> failure(std::string message) {
  return tl::unexpected<std::string>(std::move(message));
}

}  // namespace tensordoctor
