#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tensordoctor {

// A string value in JSON, in logfmt or in Python's repr.
struct QuotedString {
  std::string_view key;   // the last one before it
  std::string_view body;  // between the quotes, with its escapes
};

// Gives them in order. Unlike a parser it says where each stands, and reads text that was cut short.
class QuotedStrings {
 public:
  explicit QuotedStrings(std::string_view text) : text_(text) {}

  std::optional<QuotedString> next();

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  std::string_view key_;
};

// The text that a body stands for, without colour codes.
std::string unescaped(std::string_view body);

}  // namespace tensordoctor
