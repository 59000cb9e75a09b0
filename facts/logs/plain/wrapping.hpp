#pragma once

#include "facts/logs/plain/passes.hpp"

namespace tensordoctor {

struct Wrapping {
  std::size_t width = 0;    // 0 if it is not known that anything was wrapped
  bool cuts_words = false;  // as a terminal does
};

// In characters, with the prefix that it had and without trailing spaces.
std::size_t width_of(const LogLine& line);

// Appends to `text` the lines that go on from lines[last]. Returns the place of the last that it took.
std::size_t append_continuation(std::string& text, const LogLines& lines, std::size_t last,
                                Wrapping wrapping);

}  // namespace tensordoctor
