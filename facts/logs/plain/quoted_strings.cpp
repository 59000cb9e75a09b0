#include "facts/logs/plain/quoted_strings.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace tensordoctor {

std::optional<QuotedString> QuotedStrings::next() {
  for (; at_ < text_.size(); ++at_) {
    const char quote = text_[at_];
    const char before = at_ == 0 ? ' ' : text_[at_ - 1];
    // After a letter it is an apostrophe, but for the b of bytes.
    if (quote != '"' && (quote != '\'' || (is_alphanumeric(before) && before != 'b'))) continue;
    if (before == '=') {
      std::size_t first = at_ - 1;
      while (first > 0 && is_name_character(text_[first - 1])) --first;
      key_ = text_.substr(first, at_ - 1 - first);
    }
    const std::size_t start = ++at_;
    while (at_ < text_.size() && text_[at_] != quote && text_[at_] != '\n') at_ += text_[at_] == '\\' ? 2 : 1;
    const auto body = text_.substr(start, at_ - start);
    std::string_view rest = text_.substr(std::min(at_ + 1, text_.size()));
    consume(rest, " ");
    if (!rest.starts_with(':')) {
      ++at_;
      return QuotedString{key_, body};
    }
    key_ = body;
  }
  return std::nullopt;
}

// Python's escapes are respelt as JSON's, so that the JSON parser reads both.
std::string unescaped(std::string_view body) {
  if (!contains(body, "\\")) return std::string(body);
  std::string literal = "\"";
  for (std::string_view rest = body; !rest.empty();) {
    if (consume(rest, "\\x")) {
      literal += "\\u00";
    } else if (consume(rest, "\\'")) {
      literal += '\'';
    } else if (rest.size() > 1 && rest[0] == '\\' && contains("\"\\/bfnrtu", rest.substr(1, 1))) {
      literal += rest.substr(0, 2);
      rest.remove_prefix(2);
    } else {
      if (rest[0] == '"' || rest[0] == '\\') literal += '\\';
      literal += static_cast<unsigned char>(rest[0]) < ' ' ? ' ' : rest[0];
      rest.remove_prefix(1);
    }
  }
  const auto value = parse_json(literal + "\"");
  return value ? strip_escapes(value->get<std::string>()) : replace_all(body, "\\n", "\n");
}

}  // namespace tensordoctor
