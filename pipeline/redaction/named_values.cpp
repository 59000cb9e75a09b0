#include "pipeline/redaction/masks.hpp"

namespace tensordoctor {
namespace {

bool is_lower(char c) { return c >= 'a' && c <= 'z'; }

// "x-apiKey2" gives x, api and key.
Strings parts_of_name(std::string_view name) {
  Strings parts;
  char before = '_';
  for (const char c : name) {
    if (is_letter(c) && (!is_letter(before) || (is_lower(before) && !is_lower(c)))) parts.emplace_back();
    if (is_letter(c)) parts.back() += lower({&c, 1});
    before = c;
  }
  return parts;
}

// From the quote that opens `text` to the one that closes it, or else to the end.
std::string_view inside_quotes(std::string_view text, bool quotes_are_escaped) {
  const char quote = text.front();
  const std::string three(3, quote);
  if (text.starts_with(three)) return cut(text.substr(3), three).first;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '\\' && quotes_are_escaped && text.substr(i + 1).starts_with(quote))
      return text.substr(1, i - 1);
    if (text[i] == '\\') {
      ++i;
    } else if (text[i] == quote && (i + 1 == text.size() || !is_alphanumeric(text[i + 1]))) {
      return text.substr(1, i - 1);
    }
  }
  return text.substr(1);
}

// A password may hold any character, so it ends only where the next setting starts.
std::string_view bare_value(std::string_view text, Credential kind) {
  static const Pattern next_setting(R"([\s;,&]+(?:--[a-z]|[A-Za-z][\w.-]+(?: [A-Z]\w+)?=[^=\s])|</|\n|$)");
  static const Pattern token(R"(^(?i:bearer|basic|token|digest) +[^\s=]+=*(?:\s|$)|^\S+)");
  if (kind != Credential::password) {
    const Views found = token.match(text);
    text = found.empty() ? text.substr(0, 0) : trim_end(found[0]);
  }
  text = text.substr(0, offset_in(text, next_setting.match(text)[0]));
  while (!text.empty() && contains(",;)]}'\"", text.substr(text.size() - 1))) text.remove_suffix(1);
  return text;
}

// Such as None, or the variable in `token=token` and `key=self.key`.
bool is_no_secret(std::string_view value, const PlainWords& words) {
  static const Pattern reference(R"(^(?:self|os|args|kwargs|config|tokenizer)[.\[]|^\$\{?[A-Z_]+\}?$|^\*+$)");
  const auto first = cut(cut(value, " ").first, ",").first;
  const bool is_variable =
      std::all_of(first.begin(), first.end(), [](char c) { return is_lower(c) || c == '_'; }) &&
      has(Views{"token", "key", "password", "secret"}, first.substr(first.rfind('_') + 1));
  return is_variable || reference.found_in(first) ||
         has(Views{"none", "null", "true", "false"}, lower(first)) ||
         (first.size() == value.size() && words.is_in(WordList::literal, value));
}

// The value that `rest` gives to the name before it. Empty if it gives none, or a harmless one.
std::string_view value_after(std::string_view name, std::string_view rest, Credential kind,
                             const PlainWords& words, bool is_code) {
  static const Pattern assignment(
      R"(^(?:\\?["'\]]){0,2}(?: *: *[A-Za-z][\w.\[\] |]*? =| *(?::=|=>|==?|:|%3[Dd])|>| [a-z]+:)[ \t]*)");
  static const Pattern next_argument(R"(^\\?["'], *()[bfru]?\\?["'])");
  static const Pattern prose(R"(^(?: +(?:is|was))? +)");
  static const Pattern opening(R"(^(?:\w+\(|\[)?[bfru]{0,2}\\?(["']))");
  bool is_prose = false;
  if (const Views found = assignment.match(rest); !found.empty()) {
    rest = after(rest, found[0]);
  } else if (const Views pair = next_argument.match(rest); !pair.empty()) {
    rest = after(rest, pair[1]);
  } else if (const Views space = prose.match(rest); !space.empty()) {
    rest = after(rest, space[0]);
    is_prose = !name.starts_with('-');
  } else {
    return {};
  }
  // Dictionaries and checkpoints have keys too.
  const bool may_name_an_entry = lower(name) == "key";
  if (const Views quote = opening.match(rest); !quote.empty()) {
    const auto value = inside_quotes(rest.substr(offset_in(rest, quote[1])), contains(quote[0], "\\"));
    static const Pattern next_option(R"(^--[a-z][a-z-]*$)");
    const bool is_entry = may_name_an_entry && ((is_prose && is_api_name(value)) ||
                                                (contains(value, "://") && words.is_all_public(value)));
    return next_option.found_in(value) || is_entry ? std::string_view() : value;
  }
  if (is_code || rest.starts_with(':')) return {};
  const auto value = bare_value(rest, is_prose ? Credential::token : kind);
  const auto word = trim(value, ".:`(");
  const bool is_word = std::all_of(word.begin() + (word.empty() ? 0 : 1), word.end(), is_lower);
  if (is_prose && (kind == Credential::identity || is_word || is_api_name(word) || Version::parse(word))) {
    if (kind != Credential::password || is_word) return {};
  }
  if (may_name_an_entry && is_api_name(word) && word.find_first_of("._") != std::string_view::npos) return {};
  return value.size() < 3 || is_no_secret(value, words) ? std::string_view() : value;
}

}  // namespace

Credential credential_kind(std::string_view name, const PlainWords& words) {
  const Strings parts = parts_of_name(name);
  if (parts.empty()) return Credential::none;
  // As in PGPASSWORD and authtoken.
  const auto ends_in = [&](WordList list, std::string_view part) {
    constexpr std::size_t shortest_ending = 5;
    for (std::size_t start = 1; start + shortest_ending <= part.size(); ++start) {
      if (words.is_in(list, part.substr(start))) return true;
    }
    return words.is_in(list, part);
  };
  const std::string& last = parts.back();
  if (parts.size() > 1 && words.is_in(WordList::not_secret, parts[parts.size() - 2])) return Credential::none;
  if (ends_in(WordList::password, last)) return Credential::password;
  if (ends_in(WordList::secret, last)) return Credential::token;
  const std::string& holder = last == "name" && parts.size() > 1 ? parts[parts.size() - 2] : last;
  if (words.is_in(WordList::identity, holder)) return Credential::identity;
  if (words.is_in(WordList::not_secret, last)) return Credential::none;
  // As in SECRET_KEY_BASE, PASSWORD_PROD and API_KEY_OLD.
  for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
    const bool is_constant = std::none_of(name.begin(), name.end(), is_lower);
    if (words.is_in(WordList::password, parts[i]) && parts[i].size() > 4) return Credential::password;
    if (words.is_in(WordList::secret, parts[i]) && (is_constant || (i > 0 && parts[i - 1] == "api")))
      return Credential::token;
  }
  return Credential::none;
}

std::string mask_named_values(std::string_view text, const PlainWords& words, bool is_code) {
  if (text.find_first_of("=: '\">%") == std::string_view::npos) return std::string(text);
  Splicer splicer(text);
  for (std::string_view rest = text; !rest.empty();) {
    const auto before = consume_while(rest, [](char c) { return !is_name_character(c); });
    const auto name = consume_while(rest, is_name_character);
    // A file, a placeholder or the variable in `token=token` has no value.
    const bool is_variable = before == "=" && rest.starts_with(' ') && is_no_secret(name, words);
    const bool is_other =
        is_variable || before.ends_with('/') || before.ends_with('$') ||
        (name == "user" && before.ends_with('<')) || words.is_file_name(name) || name.ends_with('.') ||
        (name == "key" &&
         words.is_in(WordList::not_secret, last_word(text.substr(0, offset_in(text, name)))));
    const Credential kind = is_other ? Credential::none : credential_kind(name, words);
    const auto value =
        kind == Credential::none ? std::string_view() : value_after(name, rest, kind, words, is_code);
    if (trim(replace_all(value, masked, ""), "'\" ").empty() || has(Views{"<user>", "$USER"}, value))
      continue;
    splicer.replace(value, masked);
    rest = after(rest, value);
  }
  return splicer.finish();
}

}  // namespace tensordoctor
