#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace tensordoctor {

// Prose that starts at column `indent` and is continued there. Long words such as paths stay whole.
inline std::string wrap(std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 100;
  std::string result;
  std::size_t column = indent;
  for (const auto word : split_words(text)) {
    if (!result.empty() && column + 1 + word.size() > width) {
      result.append("\n").append(indent, ' ');
      column = indent;
    } else if (!result.empty()) {
      result += ' ';
      ++column;
    }
    result += word;
    column += word.size();
  }
  return result;
}

}  // namespace tensordoctor
