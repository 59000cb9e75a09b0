#pragma once

#include <string>

#include "base/node.hpp"

namespace tensordoctor {

// Aliases are never expanded, so no file can be larger than it looks.
enum class YamlAliases { refuse, read_as_empty };

// One YAML document without tags. Throws SourceError.
Node parse_yaml(const std::string& text, YamlAliases aliases = YamlAliases::refuse);

// The compiler-style message: place, cause, the line with a mark under it, and the hint.
std::string format_source_error(const SourceError& error, const std::string& file, const std::string& text);

}  // namespace tensordoctor
