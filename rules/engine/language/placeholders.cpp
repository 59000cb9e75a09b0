#include "rules/engine/language/placeholders.hpp"

#include "base/text.hpp"

namespace tensordoctor {

std::optional<std::string> fill_placeholders(std::string_view text, const PlaceholderValue& value) {
  std::string result;
  while (true) {
    result += consume_while(text, [](char c) { return c != '{'; });
    if (!consume(text, "{")) return result;
    auto rest = text;
    Placeholder placeholder{.name = consume_while(rest, is_name_character)};
    if (consume(rest, ":")) placeholder.form = consume_while(rest, is_letter);
    if (placeholder.name.empty() || !consume(rest, "}")) {
      result += '{';
      continue;
    }
    const auto filled = value(placeholder);
    if (!filled) return std::nullopt;
    result += *filled;
    text = rest;
  }
}

std::string without_placeholders(std::string_view text) {
  const std::string bare = fill_placeholders(text, [](const Placeholder&) { return ""; }).value_or("");
  const Views words = split_words(bare);
  return replace_all(join(Strings(words.begin(), words.end()), " "), " ,", ",");
}

}  // namespace tensordoctor
