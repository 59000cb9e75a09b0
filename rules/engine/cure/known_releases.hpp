#pragma once

#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// A package's releases, as far as the built-in data knows them.
class KnownReleases {
 public:
  KnownReleases(const Environment& environment, const std::string& package);

  [[nodiscard]] bool empty() const { return all_.empty(); }

  // Those that can be installed on this Python, the newest first.
  [[nodiscard]] std::vector<Version> within(const Range& range) const;
  // Whether the range is of future releases, or of some that are all yanked or for other Pythons.
  [[nodiscard]] bool rules_out(const Range& range) const;
  // All that is older than the release after this one.
  [[nodiscard]] Range up_to(const Version& release) const;

 private:
  std::vector<std::pair<Version, bool>> all_;  // and whether it can be installed; the oldest first
};

}  // namespace tensordoctor
