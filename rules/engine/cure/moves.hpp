#pragma once

#include <vector>

#include "facts/resolver_request.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// A range that a package must lie in, and the rule that says so.
struct Constraint {
  std::string package;  // with any extras
  std::string specifier;
  std::string rule;
  bool only_follows = false;  // it moves with the rest, and is no dependency of a project
  bool is_users_own = false;  // a requirement given to `plan`, which no rule calls for

  [[nodiscard]] std::string name() const { return std::string(cut(package, "[").first); }
  bool operator==(const Constraint&) const = default;
};

// What is asked of the installer for one finding, or for several together.
struct Move {
  std::vector<Constraint> constraints;
  Strings steady;  // packages that stay as they are, and whose requirements are to be met
  Strings removed;
  Strings reinstalled;
  // A rule knows only that the installed release is too old, so the least change may not be enough.
  bool reaches_far = false;
  std::string day;  // that it goes back to, if any
  bool moves_everything = false;

  [[nodiscard]] Move then(const Move& next) const;
  [[nodiscard]] bool constrains(std::string_view name) const;
  bool operator==(const Move&) const = default;
};

// The ways in which an installer alone could clear the finding, best first.
std::vector<Move> moves_for(const Finding& finding, const Environment& environment);

// For a finding that the changes would bring: ways to steer them clear of the releases at fault.
std::vector<Move> retreats_from(const Finding& finding, const std::vector<Change>& changes);

}  // namespace tensordoctor
