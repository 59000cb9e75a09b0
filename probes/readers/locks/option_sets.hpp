#pragma once

#include "probes/readers/locks/selection.hpp"

namespace tensordoctor {

// The sets of extras and groups that are worth judging. Their number grows with the options, and not with all
// their combinations.
struct OptionSets {
  // None at all, and large sets that between them hold every pair of options that go together.
  std::vector<OptionSet> covering;
  // Each option alone, which tells whose a fault is, and for a few options every other combination.
  std::vector<OptionSet> smaller;
  bool are_all = true;
  bool cover_all = true;  // the covering sets did not reach their limit
};

// `sample` is a target on which to try whether options go together.
OptionSets option_sets_of(const Lock& lock, const Selector& selector, const Target& sample);

// Those that --extra names, with the default groups. Throws SourceError for unknown or conflicting ones.
OptionSet named_options(const Lock& lock, const Selector& selector, const Target& target);

}  // namespace tensordoctor
