#pragma once

#include <string_view>

#include "base/result.hpp"

namespace tensordoctor {

// `key` is a public key's line or its whole file, and `signature` the text of a .minisig file.
Result<void> verify_minisign(std::string_view bytes, std::string_view signature, std::string_view key);

}  // namespace tensordoctor
