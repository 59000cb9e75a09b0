#pragma once

#include "cli/options.hpp"

namespace tensordoctor {

// What is wrong with options that each parsed: a PATH that is none, or two that do not go together. Empty if
// nothing is. `commands` are the names to suggest.
std::string usage_fault(const Options& options, const Strings& commands);

}  // namespace tensordoctor
