#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor {

// An RE2 expression over bytes, which takes linear time on any text.
class Pattern {
 public:
  // Compiled at the first text that holds a clue, which throws std::invalid_argument if it is not valid.
  // `clues` are texts, one on each line, of which every match holds at least one.
  explicit Pattern(std::string expression, std::string_view clues = "");

  [[nodiscard]] bool found_in(std::string_view text) const;

  // The first match and then its groups, as views into `text`; empty if there is no match.
  [[nodiscard]] Views match(std::string_view text, std::size_t from = 0) const;
  [[nodiscard]] std::vector<Views> match_all(std::string_view text) const;

  // Empty if there is no match, or no group of that name.
  [[nodiscard]] std::string_view named_group(std::string_view text, const std::string& name) const;

 private:
  struct Compiled;
  std::shared_ptr<Compiled> compiled_;
  std::string_view clues_;
};

// A Pattern that is compiled once for the whole process, for an expression from a rule or a table.
Pattern shared_pattern(std::string_view expression);

// What is wrong with an expression, in RE2's words.
std::optional<std::string> syntax_fault(const std::string& expression);

// Lower-case texts, one on each line, of which every match holds at least one. Empty if there are none such.
std::string clues_of(const std::string& expression);

// Whether it holds one of these lines, or there are none. For what clues_of gives, pass it in lower case.
bool holds_a_clue(std::string_view text, std::string_view clues);

// The expression that matches just this text.
std::string literal_pattern(const std::string& text);

// Where a view into `text` starts.
inline std::size_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

// The rest of `text` after a view into it.
inline std::string_view after(std::string_view text, std::string_view part) {
  return text.substr(offset_in(text, part) + part.size());
}

}  // namespace tensordoctor
