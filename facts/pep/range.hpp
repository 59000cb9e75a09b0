#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/truth.hpp"
#include "facts/pep/specifier.hpp"
#include "facts/pep/version.hpp"

namespace tensordoctor {

// A set of versions, as rules understand them: ">=2.16" and "<2.16" split at 2.16's first
// pre-release, so that nightlies belong to their series, and "+local" is ignored.
class Range {
 public:
  static Range everything();
  static Range exactly(const Version& version);
  static Range series(const Version& version);
  static Range of(const Specifier& specifier);

  // Specifiers, with "|" between alternatives: ">=1.14,<1.15|==2.0.0b1".
  static std::optional<Range> parse(std::string_view text);

  [[nodiscard]] bool empty() const { return intervals_.empty(); }
  [[nodiscard]] Range intersection(const Range& other) const;
  [[nodiscard]] Range complement() const;
  [[nodiscard]] Range united(const Range& other) const;
  // With every version that is older than its newest.
  [[nodiscard]] Range and_older() const;
  // Where it ends: 2.16's first pre-release for "<2.16". Nothing if it is empty or has no end.
  [[nodiscard]] std::optional<Version> upper_bound() const;

  // Yes if all of this lies inside `other`, no if none of it does.
  [[nodiscard]] Truth within(const Range& other) const;

  // Whether every version here is older than every version of `other`.
  [[nodiscard]] bool precedes(const Range& other) const;

  // The shortest specifier for installers that means the same: ">=1.23.5,!=1.25.0,<2".
  // Gaps that no "!=" can express are left in.
  [[nodiscard]] std::string specifier_text() const;

 private:
  // A place between versions: just before or just after one, or at either end.
  struct Edge {
    int infinity = 0;
    Version version;
    bool after = false;
    std::weak_ordering operator<=>(const Edge&) const = default;
    bool operator==(const Edge&) const = default;
  };
  struct Interval {
    Edge low;
    Edge high;
  };

  static Range between(const Edge& low, const Edge& high);
  static Range of(const Clause& clause);
  static std::optional<std::string> pin_text(const Edge& low, const Edge& high);
  static std::vector<std::string> pins_covering(const Interval& gap);

  std::vector<Interval> intervals_;  // sorted, and apart from each other
};

}  // namespace tensordoctor
