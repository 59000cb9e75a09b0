#pragma once

#include <re2/re2.h>

#include "base/pattern.hpp"

namespace tensordoctor {

// Whether a new Pattern, with its short cuts, finds the same groups in the same places as RE2 alone.
inline bool agrees_with_re2(const std::string& expression, std::string_view text, std::size_t from) {
  const RE2 plain(expression, RE2::Latin1);
  const int count = plain.NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(count));
  if (!plain.Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED, groups.data(), count))
    groups.clear();
  const Views found = Pattern(expression).match(text, from);
  return std::equal(found.begin(), found.end(), groups.begin(), groups.end(), [](auto ours, auto theirs) {
    return ours.data() == theirs.data() && ours.size() == theirs.size();
  });
}

}  // namespace tensordoctor
