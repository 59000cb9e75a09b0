#pragma once

#include <string_view>

#include "base/node.hpp"

namespace tensordoctor {

// Fractions and times become empty text. Throws SourceError.
Node parse_toml(std::string_view text);

}  // namespace tensordoctor
