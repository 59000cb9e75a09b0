#pragma once

#include <string>

#include "base/result.hpp"

namespace tensordoctor {

// Returns a sentence that says how it was done.
Result<std::string> copy_to_clipboard(const std::string& text);

}  // namespace tensordoctor
