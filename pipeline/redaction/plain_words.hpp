#pragma once

#include <array>
#include <set>
#include <string>

#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// The rows of the table redaction-words.
enum class WordList {
  secret,
  password,
  identity,
  not_secret,
  before_name,
  before_address,
  folder,
  people_folder,
  file_ending,
  domain,
  literal,
};

constexpr auto names_of(WordList /*list*/) {
  return std::array{"secret", "password",      "identity",    "not-secret", "before-name", "before-address",
                    "folder", "people-folder", "file-ending", "domain",     "literal"};
}

// The words that redaction knows. All tests ignore case.
class PlainWords {
 public:
  PlainWords(const Catalogue& catalogue, const Snapshot& snapshot);

  [[nodiscard]] bool is_in(WordList list, std::string_view word) const;
  // An installed or well-known package, or one of its modules.
  [[nodiscard]] bool is_package(std::string_view word) const;
  // Too common to be hidden everywhere because some user or host bears it.
  [[nodiscard]] bool is_ordinary(std::string_view word) const;
  // Any of the above, or a word of some rule's log signature.
  [[nodiscard]] bool is_public(std::string_view word) const;
  [[nodiscard]] bool is_all_public(std::string_view text) const;
  // Such as "model.pt" or "libcudnn.so.9".
  [[nodiscard]] bool is_file_name(std::string_view word) const;
  // How much likelier, in bits, the most random stretch of it is as a token than as a part of a name in code.
  [[nodiscard]] double randomness(std::string_view word) const;

 private:
  using Words = std::set<std::string, std::less<>>;

  const Catalogue& catalogue_;
  std::array<Words, names_of(WordList{}).size()> lists_;
  Words installed_;
  Words ordinary_;
  // These are slow to gather, and a check without a log seldom needs them.
  Eventual<Words> known_packages_;
  Eventual<Words> signature_words_;
};

// The runs of letters and digits in it.
Views words_in(std::string_view text);

}  // namespace tensordoctor
