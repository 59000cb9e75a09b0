#pragma once

#include <string>
#include <string_view>

#include "base/node.hpp"

namespace tensordoctor {

// A Node as JSON, which loads some twenty times faster than YAML.
std::string node_to_json_text(const Node& node);

// Throws SourceError.
Node node_from_json_text(std::string_view text);

}  // namespace tensordoctor
