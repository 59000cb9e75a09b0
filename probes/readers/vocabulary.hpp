#pragma once

#include <set>
#include <string>
#include <vector>

#include "facts/snapshot.hpp"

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
};

// What readers know of the world. It comes from the catalogue's tables.
struct Vocabulary {
  std::set<std::string, std::less<>> packages;
  ByName<std::string> aliases;      // "pytorch" is torch, in prose and in labels
  ByName<std::string> conda_names;  // "pytorch" is torch, in conda's lists
  ByName<std::string> field_kinds;  // "operating system" is a system field
  std::vector<StatementPattern> patterns;

  // Empty unless the word names a package that we know.
  [[nodiscard]] std::string package_named(std::string_view word) const;
};

}  // namespace tensordoctor
