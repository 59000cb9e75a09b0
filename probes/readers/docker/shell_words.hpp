#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor::docker {

// Stands where Docker joined two lines, so that each word keeps its line number.
constexpr char line_joint = '\x1e';

// A value that only the build can tell, such as a command's output, keeps its "$".
using Variables = ByName<std::string>;
inline bool is_known(std::string_view word) { return !contains(word, "$"); }
std::string_view value_of(const Variables& variables, std::string_view name);

struct Heredoc {
  std::string text;
  std::size_t first_line = 0;
  bool expands = false;  // its name was not quoted
};

struct Token {
  enum class Kind { word, control, redirection };

  Kind kind = Kind::word;
  std::string text;  // with its quotes
  std::size_t line = 0;
  Heredoc heredoc;  // of a "<<"
};

// As a POSIX shell splits a script.
std::vector<Token> shell_tokens(std::string_view script, std::size_t first_line);
// As Docker splits the arguments of an instruction: only at spaces outside quotes.
Strings instruction_words(std::string_view text);

// These put in the variables' values, and throw SourceError if the result is absurdly long.
Strings expand_to_fields(std::string_view word, const Variables& variables);
std::string expand_word(std::string_view word, const Variables& variables);
std::string expand_heredoc(const Heredoc& heredoc, const Variables& variables);

}  // namespace tensordoctor::docker
