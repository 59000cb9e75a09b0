#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tensordoctor {

// A saved text file as UTF-8: a byte order mark is honoured and dropped, and bad bytes are replaced.
Result<std::string> decode_text(std::string bytes);

// Fails, and says why, if a file that starts with these bytes is not text in an encoding that we read.
Result<void> check_is_text(std::string_view start);

// The same as decode_text for a file that is read in pieces of even length, except that bad UTF-8 is left as
// it is.
class TextDecoder {
 public:
  Result<std::string> decode(std::string bytes);

 private:
  bool is_at_start_ = true;
  std::optional<std::size_t> low_byte_;  // its place in a unit, if this is UTF-16
  std::u16string half_pair_;
};

// The nearest offset at or before this one at which UTF-8 can be cut.
std::size_t character_start(std::string_view text, std::size_t offset);

// Valid UTF-8 on one line, with nothing that a terminal would act on.
std::string printable(std::string_view text);

// Breaks up what a CI system would obey in its log: "::" at the start of a line, "##[" and "##vso[".
std::string without_log_commands(std::string_view text);

// Removes colour codes and other terminal escape sequences.
std::string strip_escapes(std::string text);

}  // namespace tensordoctor
