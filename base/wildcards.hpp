#pragma once

#include "base/pattern.hpp"

namespace tensordoctor {

// As a shell matches one name, with * and ?.
inline bool matches_wildcards(std::string_view pattern, std::string_view text) {
  if (pattern.find_first_of("*?") == std::string_view::npos) return pattern == text;
  const std::string literal = literal_pattern(std::string(pattern));
  const std::string expression = "^" + replace_all(replace_all(literal, "\\*", ".*"), "\\?", ".") + "$";
  return !syntax_fault(expression) && Pattern(expression).found_in(text);
}

}  // namespace tensordoctor
