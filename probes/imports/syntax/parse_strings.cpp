#include <utf8.h>

#include <charconv>

#include "probes/imports/syntax/parse.hpp"
#include "probes/imports/syntax/parser.hpp"

namespace tensordoctor::python {
namespace {

// Takes one escape, without its backslash, off the front of `rest`.
bool append_escape(std::string_view& rest, std::string& text) {
  constexpr std::string_view letters = "\\'\"abfnrtv";
  constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
  if (consume(rest, "\n")) return true;
  if (const auto index = letters.find(rest.front()); index != std::string_view::npos) {
    text += meanings[index];
    rest.remove_prefix(1);
    return true;
  }
  std::size_t digits = 3;
  if (consume(rest, "x")) {
    digits = 2;
  } else if (consume(rest, "u")) {
    digits = 4;
  } else if (consume(rest, "U")) {
    digits = 8;
  } else if (rest.front() < '0' || rest.front() > '7') {
    text += '\\';
    return !rest.starts_with('N');
  }
  std::uint32_t code = 0;
  const auto [end, error] =
      std::from_chars(rest.data(), rest.data() + std::min(digits, rest.size()), code, digits == 3 ? 8 : 16);
  if (error != std::errc() || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return false;
  rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
  utf8::append(code, std::back_inserter(text));
  return true;
}

}  // namespace

std::optional<std::string> decode_piece(const Node& piece) {
  std::string text;
  for (std::string_view rest = piece.text; !rest.empty();) {
    const char c = rest.front();
    rest.remove_prefix(1);
    if (c == '\\' && !piece.has(Flag::raw) && !rest.empty()) {
      if (!append_escape(rest, text)) return std::nullopt;
      continue;
    }
    text += c;
    if (piece.has(Flag::formatted) && (c == '{' || c == '}') && rest.starts_with(c)) rest.remove_prefix(1);
  }
  return utf8::is_valid(text.begin(), text.end()) ? std::optional(text) : std::nullopt;
}

void Parser::add_formatted(Builder& string, std::string_view text, Flag flags) {
  const bool is_raw = Node{.flags = flags}.has(Flag::raw);
  const auto add_piece = [&](std::string_view piece) {
    string.add(make(Syntax::piece, piece));
    string.last->flags = flags;
  };
  for (std::size_t i = 0; i < text.size();) {
    const std::string_view rest = text.substr(i);
    if (!is_raw && rest.starts_with("\\N{")) {
      i = std::min(text.find('}', i), text.size());
    } else if (rest.starts_with("{{") || rest.starts_with("\\\\")) {
      i += 2;
    } else if (rest.starts_with('{')) {
      add_piece(text.substr(0, i));
      const char* expression_end = nullptr;
      const char* end = end_of_field(rest.data(), rest.data() + rest.size(), 0, &expression_end);
      Parser inner({rest.data() + 1, static_cast<std::size_t>(expression_end - rest.data() - 1)}, tree_,
                   depth_ + 1, 1);
      string.add(make(Syntax::field, rest.substr(0, 1), {inner.expressions()}));
      if (inner.accept("=") || *expression_end != '}') string.last->flags = Flag::formatted;
      inner.expect(Type::end);
      text = rest.substr(static_cast<std::size_t>(end - rest.data()));
      i = 0;
    } else {
      ++i;
    }
  }
  add_piece(text);
}

Node* Parser::strings() {
  Builder string = begin(Syntax::string);
  while (at(Type::string)) {
    std::string_view text = advance();
    const Node kind{.flags =
                        string_prefix(consume_while(text, [](char c) { return c != '"' && c != '\''; }))};
    const std::size_t quotes = text.size() >= 6 && text[1] == text[0] && text[2] == text[0] ? 3 : 1;
    text = text.substr(quotes, text.size() - 2 * quotes);
    if (kind.has(Flag::formatted)) {
      add_formatted(string, text, kind.flags);
    } else {
      string.add(make(Syntax::piece, text));
      string.last->flags = kind.flags;
    }
  }
  return string.node;
}

}  // namespace tensordoctor::python
