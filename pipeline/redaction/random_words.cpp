#include "pipeline/redaction/masks.hpp"

namespace tensordoctor {
namespace {

bool is_token_character(char c) { return is_alphanumeric(c) || c == '_' || c == '-' || c == '+'; }

// Hashes and keys in hexadecimal, UUIDs, and numbers too long to be a size.
bool has_long_number(std::string_view token) {
  constexpr std::size_t shortest_hexadecimal = 12;
  constexpr std::size_t shortest_decimal = 20;
  static const Pattern uuid(R"((?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})", "-");
  for (const auto word : words_in(token)) {
    if (word.size() < shortest_hexadecimal ||
        word.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
      continue;
    if (word.size() >= shortest_decimal || !std::all_of(word.begin(), word.end(), is_digit)) return true;
  }
  return std::count(token.begin(), token.end(), '-') >= 4 && uuid.found_in(token);
}

// By where it stands: a symbol, a function, a file of a library, or the label of a version.
bool is_known_to_be_a_name(std::string_view token, std::string_view before, std::string_view following,
                           const PlainWords& words) {
  const auto word = before.substr(before.find_last_of(" \t'\"(=") + 1);
  const std::string word_before = last_word(before);
  if (contains(word, "-packages") || token.starts_with("_Z") || token.starts_with("__Z")) return true;
  if (token.starts_with("0x") || following.starts_with('(') || following.starts_with(".so") ||
      following.starts_with("::") || before.ends_with("::"))
    return true;
  static const Pattern date_and_hour(R"(^\d{4}-\d\d-\d\dT\d\d$)", "T");
  if (date_and_hour.found_in(token)) return true;
  if (token.ends_with("Error") || token.ends_with("Exception") || token.ends_with("Warning")) return true;
  if (word.ends_with('.') && Version::parse(std::string(word).append(token))) return true;
  if (word.ends_with('.') && words.is_package(cut(word, ".").first)) return true;
  const bool names_function = word_before == "in" && contains(before, ", line ");
  return names_function || words.is_in(WordList::before_name, word_before) || words.is_public(token) ||
         words.is_all_public(token);
}

bool looks_random(std::string_view token, const PlainWords& words) {
  // A long name has more room for a stretch that looks odd.
  constexpr double bits_per_character = 0.9;
  constexpr double fewest_bits = 14;
  constexpr double most_bits = 30;
  return has_long_number(token) ||
         words.randomness(token) >
             std::clamp(bits_per_character * static_cast<double>(token.size()), fewest_bits, most_bits);
}

}  // namespace

std::string mask_random_words(std::string_view text, const PlainWords& words) {
  constexpr std::size_t shortest = 12;
  static const Pattern rest_of_base64(R"(^(?:/[\w+]*)*=*)");
  Splicer splicer(text);
  for (std::string_view rest = text; !rest.empty();) {
    consume_while(rest, [](char c) { return !is_token_character(c); });
    auto token = consume_while(rest, is_token_character);
    const auto before = text.substr(0, offset_in(text, token));
    const auto word = before.substr(before.find_last_of(" \t'\"(=:,") + 1);
    const bool is_in_path = word.find_first_of("/\\") != std::string_view::npos;
    // Base64 holds slashes, and so the pieces between them may each be short.
    if (const auto tail = is_in_path || !rest.starts_with('/') ? "" : rest_of_base64.match(rest)[0];
        !tail.empty() && looks_random(std::string(token).append(tail), words) &&
        !after(rest, tail).starts_with('.')) {
      token = {token.data(), token.size() + tail.size()};
      rest = after(rest, tail);
    }
    // A path's folders have been seen to, and the owner needs those that are left.
    const bool is_folder = is_in_path && !word.starts_with("//");
    if (token.size() >= shortest && !is_folder && looks_random(token, words) &&
        !is_known_to_be_a_name(token, before, rest, words))
      splicer.replace(token, masked);
  }
  return splicer.finish();
}

}  // namespace tensordoctor
