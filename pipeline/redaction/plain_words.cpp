#include "pipeline/redaction/plain_words.hpp"

#include <cmath>

#include "facts/pep/requirement.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

// The rows and columns of the table letter-pairs.
constexpr std::size_t first_upper = 26;
constexpr std::size_t any_digit = 52;
constexpr std::size_t word_edge = 53;

std::size_t symbol_of(char c) {
  if (c >= 'a' && c <= 'z') return static_cast<std::size_t>(c - 'a');
  if (c >= 'A' && c <= 'Z') return first_upper + static_cast<std::size_t>(c - 'A');
  return is_digit(c) ? any_digit : word_edge;
}

// The characters from which some kind of token is drawn.
struct Alphabet {
  bool has_lower;
  bool has_upper;
  bool has_digits;

  [[nodiscard]] bool holds(std::size_t symbol) const {
    if (symbol == any_digit) return has_digits;
    return symbol < first_upper ? has_lower : has_upper;
  }

  [[nodiscard]] double bits_for(std::size_t symbol) const {
    const double size = (has_lower ? 26 : 0) + (has_upper ? 26 : 0) + (has_digits ? 10 : 0);
    return std::log2(symbol == any_digit ? size / 10 : size);
  }
};

std::set<std::string, std::less<>> words_of_signatures(const Catalogue& catalogue) {
  std::set<std::string, std::less<>> words;
  for (const auto& rule : catalogue.rules.get()) {
    for (const auto& signature : rule.signatures) {
      // In a regex, \b and \S are no part of the word that follows.
      std::string text = signature.pattern;
      for (auto at = text.find('\\'); signature.is_regex && at + 1 < text.size() && at != std::string::npos;
           at = text.find('\\', at + 2))
        text[at + 1] = ' ';
      for (const auto word : words_in(text)) words.insert(lower(word));
    }
    for (const auto word : words_in(rule.symptom)) words.insert(lower(word));
  }
  return words;
}

}  // namespace

Views words_in(std::string_view text) {
  Views words;
  while (!text.empty()) {
    consume_while(text, [](char c) { return !is_alphanumeric(c); });
    if (!text.empty()) words.push_back(consume_while(text, is_alphanumeric));
  }
  return words;
}

PlainWords::PlainWords(const Catalogue& catalogue, const Snapshot& snapshot)
    : catalogue_(catalogue),
      known_packages_(on_first_use([&catalogue] { return known_packages(catalogue); })),
      signature_words_(on_first_use([&catalogue] { return words_of_signatures(catalogue); })) {
  for (const auto& row : catalogue.table("redaction-words").rows) {
    const auto list = parse_enum<WordList>(cell(&row, "key"));
    for (const auto word : list ? cell_items(&row, "words") : Views{})
      lists_.at(static_cast<std::size_t>(*list)).emplace(word);
  }
  for (const auto& row : catalogue.table("ordinary-names").rows) {
    for (const auto name : cell_items(&row, "names")) ordinary_.emplace(name);
  }
  for (const auto& [name, package] : snapshot.packages) {
    installed_.insert(name);
    for (const auto& module : package.modules) installed_.insert(normalize_name(module));
  }
}

bool PlainWords::is_in(WordList list, std::string_view word) const {
  return lists_.at(static_cast<std::size_t>(list)).contains(lower(word));
}

bool PlainWords::is_package(std::string_view word) const {
  const std::string name = normalize_name(word);
  return installed_.contains(name) || known_packages_.get().contains(name) ||
         catalogue_.table("import-names").row(word) != nullptr;
}

bool PlainWords::is_ordinary(std::string_view word) const {
  return ordinary_.contains(lower(word)) || is_in(WordList::folder, word) ||
         installed_.contains(normalize_name(word));
}

bool PlainWords::is_public(std::string_view word) const {
  return is_ordinary(word) || is_in(WordList::literal, word) || is_package(word) ||
         signature_words_.get().contains(lower(word));
}

bool PlainWords::is_all_public(std::string_view text) const {
  const Views words = words_in(text);
  return !words.empty() && std::ranges::all_of(words, [&](std::string_view word) { return is_public(word); });
}

bool PlainWords::is_file_name(std::string_view word) const {
  const auto dot = word.rfind('.');
  return dot != std::string_view::npos &&
         (is_in(WordList::file_ending, word.substr(dot + 1)) || contains(word, ".so."));
}

double PlainWords::randomness(std::string_view word) const {
  constexpr double bits_for_a_break = 2;
  constexpr std::array<Alphabet, 6> alphabets{{{true, true, true},
                                               {true, false, true},
                                               {false, true, true},
                                               {true, true, false},
                                               {true, false, false},
                                               {false, true, false}}};
  const auto& rows = catalogue_.table("letter-pairs").rows;
  const auto bits_in_a_name = [&](std::size_t first, std::size_t second) {
    const char cost = cell(&rows.at(rows.size() - word_edge - 1 + first), "costs").at(second);
    return (is_digit(cost) ? cost - '0' : cost - 'a' + 10) / 2.0;
  };
  double most = 0;
  for (const Alphabet& alphabet : alphabets) {
    double stretch = 0;
    std::size_t before = word_edge;
    for (const char c : word) {
      const std::size_t symbol = symbol_of(c);
      if (symbol == word_edge) {
        stretch -= bits_for_a_break;
      } else {
        stretch =
            alphabet.holds(symbol) ? stretch + bits_in_a_name(before, symbol) - alphabet.bits_for(symbol) : 0;
      }
      stretch = std::max(stretch, 0.0);
      most = std::max(most, stretch);
      before = symbol;
    }
  }
  return most;
}

}  // namespace tensordoctor
