#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/pattern.hpp"
#include "facts/snapshot.hpp"
#include "facts/table.hpp"

namespace tensordoctor {

// How far a source is believed; a later one outranks an earlier.
enum class Rank { prose, path, wanted, field, conda_list, list, running, given };

// Text that states a fact or a version. In `subject` and `value`, \1 stands for the first group.
struct StatementPattern {
  std::string subject;
  std::string clues;
  std::string expression;
  std::string value;
  std::string field;  // the kind of field whose value it reads; empty for any line
  Rank rank = Rank::field;
  bool is_only_for_known = false;  // its group may match any word, so that must be a package that we know
};

// The keys of the table hedges.
enum class Hedge { clause_start, before, success, denial, after, advice, trouble, change };
constexpr auto names_of(Hedge /*kind*/) {
  return std::array{"clause-start", "before", "success", "denial", "after", "advice", "trouble", "change"};
}

// What readers know of the world. It comes from the catalogue's tables.
struct Vocabulary {
  std::set<std::string, std::less<>> packages;
  ByName<std::string> aliases;      // "pytorch" is torch, in prose and in labels
  ByName<std::string> conda_names;  // "pytorch" is torch, in conda's lists
  ByName<std::string> field_kinds;  // "operating system" is a system field
  std::vector<StatementPattern> patterns;
  Strings variables;
  std::multimap<Hedge, std::pair<Pattern, std::string>> hedges;  // each with its clues
  Tables tables;  // for what few inputs need, which is not worth unpacking for the rest

  // Empty unless the word names a package that we know.
  [[nodiscard]] std::string package_named(std::string_view word) const;
  // As Pattern::match.
  [[nodiscard]] Views find(Hedge kind, std::string_view text) const;
  [[nodiscard]] bool says(Hedge kind, std::string_view text) const { return !find(kind, text).empty(); }
};

Vocabulary vocabulary_of(const Tables& tables, std::set<std::string, std::less<>> packages);

}  // namespace tensordoctor
