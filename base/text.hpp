#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tensordoctor {

using Strings = std::vector<std::string>;
using Views = std::vector<std::string_view>;

template <typename T>
using ByName = std::map<std::string, T, std::less<>>;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_alphanumeric(char c) { return is_digit(c) || is_letter(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_identifier_character(char c) { return is_alphanumeric(c) || c == '_'; }
constexpr bool is_identifier(std::string_view name) {
  return !name.empty() && !is_digit(name.front()) && std::ranges::all_of(name, is_identifier_character);
}
constexpr bool is_name_character(char c) { return is_alphanumeric(c) || c == '-' || c == '_' || c == '.'; }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <typename Items, typename Item>
bool has(const Items& items, const Item& item) {
  return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

template <typename Item>
void add_once(std::vector<Item>& items, const auto& item) {
  if (!has(items, item)) items.emplace_back(item);
}

std::string_view trim(std::string_view text);
std::string_view trim(std::string_view text, std::string_view characters);
std::string_view trim_end(std::string_view text);
std::string lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string join(const Strings& items, std::string_view separator);

// For a URL: all but letters, digits, "-._~" and those in `kept` become %XX.
std::string percent_encoded(std::string_view text, std::string_view kept = "");

// "a", "a and b", "a, b and c".
std::string join_in_prose(const Strings& items);

// "1 error", "2 errors".
std::string counted(std::size_t count, std::string_view noun);

// Empty pieces are kept.
Views split(std::string_view text, char separator);
Views split_words(std::string_view text);
Views split_lines(std::string_view text);

// The text before and after the first separator; without one, all of the text and nothing.
constexpr std::pair<std::string_view, std::string_view> cut(std::string_view text,
                                                            std::string_view separator) {
  const auto at = separator.size() == 1 ? text.find(separator.front()) : text.find(separator);
  if (at == std::string_view::npos) return {text, {}};
  return {text.substr(0, at), text.substr(at + separator.size())};
}

// Removes `prefix` from the front of `text` if it is there.
constexpr bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Removes and returns the leading characters that pass the test.
constexpr std::string_view consume_while(std::string_view& text, auto test) {
  std::size_t length = 0;
  while (length < text.size() && test(text[length])) ++length;
  const auto taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

// The trimmed value on the first line that reads `key`, `separator`, value.
std::optional<std::string_view> find_field(std::string_view text, std::string_view key,
                                           std::string_view separator);

std::optional<std::uint64_t> parse_number(std::string_view text);

std::size_t edit_distance(std::string_view a, std::string_view b);

// The candidate that `word` is most likely a misspelling of.
std::optional<std::string> nearest_word(std::string_view word, const Strings& candidates);

}  // namespace tensordoctor
