#pragma once

#include "rules/engine/history/release_choice.hpp"

namespace tensordoctor {

// What the history says of something that the installed release was found to lack.
struct NameChange {
  // `present`: each release that may be the installed one has it.
  enum class Kind { unknown, present, never, removed, added };

  Kind kind = Kind::unknown;
  std::vector<bool> having;  // for each release
  std::size_t place = 0;     // of the installed release, or of the newest that it may be
  Span nearest;              // the releases that have it, if it was removed or added
  bool is_exact = false;     // the release next to those is known to lack it
  std::string meant;         // if no release has it, a name that is spelt nearly so

  [[nodiscard]] bool is_dated() const { return kind == Kind::removed || kind == Kind::added; }
};

NameChange find_change(const ReleaseChoice& releases, const NameNeed& need);

// An error names a class or a function without its module. This is the one package in which such a thing
// gained or lost what is needed, with the need as that package knows it. `involved` are those in the
// traceback.
std::optional<std::pair<std::string, NameNeed>> find_changed_owner(const Environment& environment,
                                                                   const NameNeed& need,
                                                                   const Strings& involved);

}  // namespace tensordoctor
