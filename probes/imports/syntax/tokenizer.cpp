#include "probes/imports/syntax/tokenizer.hpp"

#include <array>
#include <cstring>

namespace tensordoctor::python {
namespace {

constexpr int deepest_fields = 20;

using ByteSet = std::array<bool, 256>;

constexpr ByteSet byte_set(auto test) {
  ByteSet set{};
  for (std::size_t i = 0; i < set.size(); ++i) set.at(i) = test(static_cast<char>(i));
  return set;
}

constexpr bool is_wide(char c) { return static_cast<unsigned char>(c) >= 0x80; }
constexpr ByteSet word_bytes = byte_set([](char c) { return is_alphanumeric(c) || c == '_' || is_wide(c); });
constexpr ByteSet structure_bytes =
    byte_set([](char c) { return std::string_view("\n#\"'\\()[]{}").find(c) != std::string_view::npos; });

bool is_word_byte(char c) { return word_bytes[static_cast<unsigned char>(c)]; }

const char* find_byte(const char* from, const char* end, char byte) {
  const void* found = std::memchr(from, byte, static_cast<std::size_t>(end - from));
  return found == nullptr ? end : static_cast<const char*>(found);
}

std::string_view view(const char* from, const char* to) {
  return {from, static_cast<std::size_t>(to - from)};
}

// `async`, `await`, `match`, `case`, `type` and `lazy` are also names in some version.
bool is_keyword(std::string_view word) {
  switch (word.size()) {
    case 2:
      return spells(word, "if") || spells(word, "in") || spells(word, "is") || spells(word, "as") ||
             spells(word, "or");
    case 3:
      return spells(word, "def") || spells(word, "for") || spells(word, "and") || spells(word, "not") ||
             spells(word, "try") || spells(word, "del");
    case 4:
      return spells(word, "None") || spells(word, "True") || spells(word, "from") || spells(word, "else") ||
             spells(word, "elif") || spells(word, "with") || spells(word, "pass");
    case 5:
      return spells(word, "False") || spells(word, "class") || spells(word, "raise") ||
             spells(word, "while") || spells(word, "break") || spells(word, "yield");
    case 6:
      return spells(word, "import") || spells(word, "return") || spells(word, "except") ||
             spells(word, "lambda") || spells(word, "assert") || spells(word, "global");
    default:
      return spells(word, "finally") || spells(word, "continue") || spells(word, "nonlocal");
  }
}

const char* end_of_plain_string(const char* text, const char* end, std::string_view quotes) {
  for (const char* at = find_byte(text, end, quotes[0]); at < end; at = find_byte(at + 1, end, quotes[0])) {
    const char* before = at;
    while (before > text && before[-1] == '\\') --before;
    if ((at - before) % 2 == 0 && view(at, end).starts_with(quotes)) return at + quotes.size();
  }
  throw BadSyntax{text};
}

const char* end_of_format(const char* at, const char* end, int depth) {
  while (at < end && *at != '}') at = *at == '{' ? end_of_field(at, end, depth + 1) : at + 1;
  if (at == end) throw BadSyntax{at};
  return at + 1;
}

}  // namespace

Flag string_prefix(std::string_view before) {
  std::size_t start = before.size();
  while (start > 0 && is_word_byte(before[start - 1])) --start;
  if (before.size() - start > 2) return Flag::none;
  Flag flags = Flag::none;
  for (const char letter : before.substr(start)) {
    switch (letter | ' ') {
      case 'r':
        flags = flags | Flag::raw;
        break;
      case 'b':
        flags = flags | Flag::bytes;
        break;
      case 'f':
        flags = flags | Flag::formatted;
        break;
      // A template is no str either.
      case 't':
        flags = flags | Flag::formatted | Flag::bytes;
        break;
      case 'u':
        break;
      default:
        return Flag::none;
    }
  }
  return flags;
}

const char* end_of_field(const char* brace, const char* end, int depth, const char** expression_end) {
  if (depth > deepest_fields) throw BadSyntax{brace};
  int brackets = 0;
  for (const char* at = brace + 1; at < end;) {
    const bool is_conversion = *at == '!' && !view(at, end).starts_with("!=");
    if (brackets == 0 && (*at == '}' || *at == ':' || is_conversion)) {
      if (expression_end != nullptr) *expression_end = at;
      return end_of_format(at, end, depth);
    }
    if (*at == '"' || *at == '\'') {
      at = end_of_string(at, end, string_prefix(view(brace, at)), depth + 1);
    } else if (*at == '#') {
      at = find_byte(at, end, '\n');
    } else {
      if (*at == '(' || *at == '[' || *at == '{') ++brackets;
      if (*at == ')' || *at == ']' || *at == '}') --brackets;
      ++at;
    }
  }
  throw BadSyntax{brace};
}

const char* end_of_string(const char* quote, const char* end, Flag prefix, int depth) {
  const bool is_triple = end - quote >= 3 && quote[1] == *quote && quote[2] == *quote;
  const std::string_view quotes(quote, is_triple ? 3 : 1);
  const Node kind{.flags = prefix};
  const char* at = quote + quotes.size();
  if (!kind.has(Flag::formatted)) return end_of_plain_string(at, end, quotes);
  // From Python 3.12 a field may hold the string's own quotes.
  while (at < end) {
    const std::string_view rest = view(at, end);
    if (*at == *quote && rest.starts_with(quotes)) return at + quotes.size();
    if (*at == '\\' && !kind.has(Flag::raw) && rest.starts_with("\\N{")) {
      at = find_byte(at, end, '}');
    } else if (*at == '\\') {
      at += rest.size() > 1 && rest[1] != '{' ? 2 : 1;
    } else if (*at == '{') {
      at = rest.starts_with("{{") ? at + 2 : end_of_field(at, end, depth);
    } else {
      ++at;
    }
  }
  throw BadSyntax{quote};
}

// Stops at the first line that has code.
int Tokenizer::read_indentation() {
  constexpr int tab = 8;
  int column = 0;
  while (at_ < end_) {
    if (*at_ == ' ') {
      const char* at = at_ + 1;
      while (end_ - at >= 4 && spells({at, 4}, "    ")) at += 4;
      column += static_cast<int>(at - at_);
      at_ = at;
      continue;
    }
    if (*at_ == '\t') {
      column += tab - column % tab;
    } else if (*at_ == '\n' || *at_ == '\f') {
      column = 0;
    } else if (*at_ == '#') {
      skip_comment();
      continue;
    } else {
      return column;
    }
    ++at_;
  }
  return 0;
}

void Tokenizer::skip_comment() { at_ = find_byte(at_, end_, '\n'); }

void Tokenizer::skip_blanks() {
  while (at_ < end_) {
    if (*at_ == ' ' || *at_ == '\t' || *at_ == '\f' || (*at_ == '\n' && brackets_ > 0)) {
      ++at_;
    } else if (*at_ == '#') {
      skip_comment();
    } else if (*at_ == '\\' && peek(1) == '\n') {
      at_ += 2;
    } else {
      return;
    }
  }
}

void Tokenizer::skip_logical_line() {
  int brackets = 0;
  const char* at = at_;
  while (true) {
    while (at < end_ && !structure_bytes[static_cast<unsigned char>(*at)]) ++at;
    if (at == end_ || (*at == '\n' && brackets <= 0)) break;
    switch (*at) {
      case '#':
        at = find_byte(at, end_, '\n');
        break;
      case '"':
      case '\'':
        at = end_of_string(at, end_, string_prefix(view(start_, at)));
        break;
      case '\\':
        at += end_ - at > 1 ? 2 : 1;
        break;
      case '\n':
        ++at;
        break;
      default:
        brackets += *at == '(' || *at == '[' || *at == '{' ? 1 : -1;
        ++at;
    }
  }
  if (brackets != 0) throw BadSyntax{at_};
  at_ = at;
}

std::string_view Tokenizer::skip_body() {
  const char* from = at_;
  const char* to = nullptr;
  skip_blanks();
  do {
    const char* line = at_;
    skip_logical_line();
    if (std::string_view statement = view(line, at_); consume(statement, "global "))
      tree_->global_statements.push_back(statement);
    to = at_;
  } while (read_indentation() > indents_.back());
  at_ = to;
  at_line_start_ = true;
  return view(from, to);
}

// Gives `newline` where the indentation stays as it was.
Token Tokenizer::begin_line() {
  const int column = read_indentation();
  if (at_ == end_) return finish();
  at_line_start_ = false;
  if (column > indents_.back()) {
    indents_.push_back(column);
    return take(Token::Type::indent, at_);
  }
  for (; column < indents_.back(); indents_.pop_back()) ++dedents_;
  if (column != indents_.back()) throw BadSyntax{at_};
  return take(Token::Type::newline, at_);
}

Token Tokenizer::finish() {
  if (!at_line_start_ && brackets_ == 0) {
    at_line_start_ = true;
    return take(Token::Type::newline, at_);
  }
  if (indents_.size() == 1) return take(Token::Type::end, at_);
  indents_.pop_back();
  return take(Token::Type::dedent, at_);
}

Token Tokenizer::word() {
  const char* from = at_;
  const char* at = at_;
  unsigned bits = 0;
  for (; at < end_ && is_word_byte(*at); ++at) bits |= static_cast<unsigned char>(*at);
  at_ = at;
  if (is_wide(static_cast<char>(bits))) {
    // Code that was copied from a web page may have a no-break space, which Python refuses.
    if (contains(view(from, at), "\xC2\xA0")) throw BadSyntax{from};
    tree_->has_wide_names = true;
  }
  const std::string_view text = view(from, at_);
  if (is_keyword(text)) return {Token::Type::keyword, text};
  if (peek(0) != '"' && peek(0) != '\'') return {Token::Type::name, text};
  at_ = end_of_string(at_, end_, string_prefix(text));
  return take(Token::Type::string, from);
}

// A keyword may follow without a space, as in "1if x else 2".
Token Tokenizer::number() {
  const char* from = at_;
  const auto skip = [&](std::string_view also) {
    while (at_ < end_ && (is_digit(*at_) || also.find(*at_) != std::string_view::npos)) ++at_;
  };
  if (*at_ == '0' &&
      std::string_view("xob").find(static_cast<char>(peek(1) | ' ')) != std::string_view::npos) {
    at_ += 2;
    skip("_abcdefABCDEF");
    return take(Token::Type::number, from);
  }
  skip("_");
  if (peek(0) == '.') ++at_;
  skip("_");
  const int sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
  if ((peek(0) | ' ') == 'e' && is_digit(peek(1 + sign))) at_ += 1 + sign;
  skip("_jJ");
  return take(Token::Type::number, from);
}

Token Tokenizer::symbol() {
  const char* from = at_;
  const char first = *at_++;
  switch (first) {
    case '(':
    case '[':
    case '{':
      ++brackets_;
      break;
    case ')':
    case ']':
    case '}':
      --brackets_;
      break;
    case ',':
    case ';':
    case '~':
      break;
    case '.':
      at_ += peek(0) == '.' && peek(1) == '.' ? 2 : 0;
      break;
    default:
      const bool may_double = first == '*' || first == '/' || first == '<' || first == '>';
      if ((may_double && peek(0) == first) || (first == '-' && peek(0) == '>')) ++at_;
      if (peek(0) == '=') ++at_;
  }
  return take(Token::Type::symbol, from);
}

Token Tokenizer::next() {
  if (at_line_start_) {
    if (const Token token = begin_line(); token.type != Token::Type::newline) return token;
  }
  if (dedents_ > 0) {
    --dedents_;
    return take(Token::Type::dedent, at_);
  }
  skip_blanks();
  if (at_ == end_) return finish();
  const char* from = at_;
  if (*at_ == '\n') {
    at_line_start_ = true;
    return take(Token::Type::newline, from);
  }
  if (is_digit(*at_) || (*at_ == '.' && is_digit(peek(1)))) return number();
  if (is_word_byte(*at_)) return word();
  if (*at_ != '"' && *at_ != '\'') return symbol();
  at_ = end_of_string(at_, end_, Flag::none);
  return take(Token::Type::string, from);
}

}  // namespace tensordoctor::python
