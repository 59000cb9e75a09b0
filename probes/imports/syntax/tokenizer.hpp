#pragma once

#include <cstring>
#include <string_view>
#include <vector>

#include "probes/imports/syntax/tree.hpp"

namespace tensordoctor::python {

// Thrown inside the parser, and never out of it.
struct BadSyntax {
  const char* place;
};

// The parser's most frequent act. Inlined, it compares a few bytes with constants.
[[gnu::always_inline]] inline bool spells(std::string_view text, std::string_view word) {
  return text.size() == word.size() && std::memcmp(text.data(), word.data(), word.size()) == 0;
}

struct Token {
  enum class Type { name, keyword, number, string, symbol, newline, indent, dedent, end };
  Type type = Type::end;
  std::string_view text;
};

// The end of the string whose quote is at `quote`.
const char* end_of_string(const char* quote, const char* end, Flag prefix, int depth = 0);

// The end of an f-string's field whose brace is at `brace`. `expression_end` gets that of its expression.
const char* end_of_field(const char* brace, const char* end, int depth,
                         const char** expression_end = nullptr);

// What the letters before a quote say. `before` ends at the quote.
Flag string_prefix(std::string_view before);

class Tokenizer {
 public:
  // Lines end with "\n" alone. `open_brackets` is 1 for the expression in an f-string's field.
  Tokenizer(std::string_view text, Tree& tree, int open_brackets = 0)
      : start_(text.data()),
        at_(start_),
        end_(start_ + text.size()),
        tree_(&tree),
        brackets_(open_brackets),
        at_line_start_(open_brackets == 0) {}

  Token next();

  // Passes over what follows the colon of a `def`, several times faster than reading its tokens.
  std::string_view skip_body();

 private:
  [[nodiscard]] Token take(Token::Type type, const char* from) const {
    return {type, {from, static_cast<std::size_t>(at_ - from)}};
  }
  [[nodiscard]] char peek(std::ptrdiff_t ahead) const { return end_ - at_ > ahead ? at_[ahead] : '\0'; }
  int read_indentation();
  void skip_comment();
  void skip_blanks();
  void skip_logical_line();
  Token begin_line();
  Token finish();
  Token word();
  Token number();
  Token symbol();

  const char* start_;
  const char* at_;
  const char* end_;
  Tree* tree_;
  int brackets_;
  bool at_line_start_;
  int dedents_ = 0;
  std::vector<int> indents_{0};
};

}  // namespace tensordoctor::python
