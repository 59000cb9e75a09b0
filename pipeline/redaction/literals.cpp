#include "pipeline/redaction/masks.hpp"

namespace tensordoctor {
namespace {

// An apostrophe follows a letter. A quote follows none, or a prefix such as b or f.
bool opens_literal(std::string_view text, std::size_t at) {
  if (text[at] != '\'' && text[at] != '"') return false;
  if (at == 0 || !(is_alphanumeric(text[at - 1]) || text[at - 1] == '_')) return true;
  return has(Views{"b", "f", "r", "u", "rb", "br", "fr", "rf"}, last_word(text.substr(0, at)));
}

// The place of the closing quote, or the end of the text.
std::size_t end_of_literal(std::string_view text, std::size_t at) {
  for (std::size_t i = at + 1; i < text.size(); ++i) {
    const bool closes = text[i] == text[at] && (i + 1 == text.size() || !is_alphanumeric(text[i + 1]));
    if (closes && (text[i - 1] != '\\' || (at > 0 && text[at - 1] == '\\'))) return i;
  }
  return text.size();
}

class LiteralJudge {
 public:
  LiteralJudge(std::string_view line, const PlainWords& words) : words_(words) {
    for (const auto word : words_in(line)) {
      speaks_of_credentials_ = speaks_of_credentials_ || credential_kind(word, words) != Credential::none;
    }
  }

  [[nodiscard]] bool has_only_public_words(std::string_view text) const {
    const Views all = words_in(text);
    // Punctuation can break a password into pieces that are each too short to judge.
    constexpr std::ptrdiff_t most_short_words = 2;
    const auto is_short = [](std::string_view word) { return word.size() <= 2 && is_letter(word.back()); };
    if (std::count_if(all.begin(), all.end(), is_short) > most_short_words && !contains(text, " "))
      return false;
    return std::all_of(all.begin(), all.end(), [&](std::string_view word) {
      constexpr std::size_t longest_number = 4;
      const bool is_number = std::all_of(word.begin(), word.end(), is_digit);
      return word.size() <= 2 || (is_number && word.size() <= longest_number) || words_.is_public(word);
    });
  }

  [[nodiscard]] bool is_safe(std::string_view literal, std::string_view before, std::string_view following,
                             bool is_code) const {
    static const Pattern path_or_url(
        R"(^(?:[~.]{0,2}[/\\]|[A-Za-z]:[/\\]|[a-z][\w+.-]*://\S*$|--[a-z][a-z-]*$|-[fWOl][A-Za-z-]{1,20}\d?$))");
    static const Pattern one_name(R"(^[\w.:<>+-]+$)");
    static const Pattern variable(R"(^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$)");
    static const Pattern is_key(R"(^\\?["'] *(?::|\] *=))");
    const std::string word_before = last_word(before);
    if (literal.size() < 3 || word_before == "file" || path_or_url.found_in(literal) ||
        (contains(literal, ".") && Version::parse(literal)) || words_.is_package(literal) ||
        (words_.is_file_name(literal) && !contains(literal, " ")) || has_only_public_words(literal))
      return true;
    if (!is_code && one_name.found_in(literal) &&
        (words_.is_in(WordList::before_name, word_before) || following.starts_with("' object")))
      return true;
    if (!is_api_name(literal)) return false;
    if (contains(literal, ".") && words_.is_package(cut(literal, ".").first)) return true;
    if (is_key.found_in(following) || (variable.found_in(literal) && (!is_code || contains(before, "env"))))
      return true;
    static const Pattern subscript(R"([\w)\]]\[$)", "[");
    if (is_code) return subscript.found_in(before);
    constexpr double most_bits = 9;
    constexpr std::size_t longest_acronym = 6;
    const bool is_shouted =
        std::none_of(literal.begin(), literal.end(), [](char c) { return c >= 'a' && c <= 'z'; });
    return literal.find_first_of("._:") != std::string_view::npos ||
           (!speaks_of_credentials_ && words_.randomness(literal) < most_bits &&
            (!is_shouted || literal.size() <= longest_acronym));
  }

 private:
  const PlainWords& words_;
  bool speaks_of_credentials_ = false;
};

// Another error's message, as in ImportError("..."), is read as a message.
bool is_quoted_message(std::string_view literal, std::string_view before) {
  constexpr std::size_t fewest_words = 6;
  const std::string word = last_word(before);
  const std::size_t count = split_words(literal).size();
  if (count > 1 && (word.ends_with("error") || word.ends_with("exception") || word.ends_with("warning")) &&
      trim(before, "f").ends_with('('))
    return true;
  return count >= fewest_words && word != "command" && !contains(literal, " -");
}

}  // namespace

bool is_api_name(std::string_view text) {
  static const Pattern joined(
      R"(^_*[A-Za-z]+\d{0,2}(?:(?:[._]+|::)(?:[A-Za-z]+\d{0,2}|\d{1,3})[a-z]?)+_*$|^_*[A-Za-z]+_*$)");
  return joined.found_in(text);
}

std::string mask_literals(std::string_view text, const PlainWords& words, bool is_code) {
  if (text.find_first_of("'\"#") == std::string_view::npos) return std::string(text);
  const LiteralJudge judge(text, words);
  Splicer splicer(text);
  // The arguments in "Command '['git', 'clone']' failed" are as private as those in code.
  bool is_in_command = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_code && text.substr(at).starts_with("# ") && !judge.has_only_public_words(text.substr(at))) {
      splicer.replace(text.substr(at + 2), masked);
      break;
    }
    if (!opens_literal(text, at)) continue;
    const auto before = text.substr(0, at);
    if (text.substr(at).starts_with("'['") || text.substr(at).starts_with("'('")) {
      is_in_command = true;
      continue;
    }
    const std::size_t end = end_of_literal(text, at);
    const auto literal = trim(text.substr(at + 1, end - at - 1), "\\");
    if (!is_code && (end == text.size() || before.ends_with(']') || before.ends_with(')'))) continue;
    if (is_quoted_message(literal, before) && (!is_code || contains(before, "raise "))) continue;
    const std::string bare = replace_all(replace_all(literal, masked, ""), "<host>", "");
    if (!judge.is_safe(bare.size() < 3 ? bare : literal, before, text.substr(end), is_code || is_in_command))
      splicer.replace(literal, masked);
    at = end;
  }
  return splicer.finish();
}

}  // namespace tensordoctor
