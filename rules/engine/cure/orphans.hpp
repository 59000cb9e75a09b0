#pragma once

#include <set>

#include "rules/engine/checks/demands.hpp"
#include "rules/engine/cure/negotiation.hpp"

namespace tensordoctor {

// The packages that were installed only for releases that some changes replace.
class Orphans {
 public:
  Orphans(const Environment& environment, std::vector<Change> changes, Negotiation& negotiation);

  // Code may import what it never declared, so an orphan goes only if it is a framework's runtime wheel, has
  // the module of a package that moves, or is `at_fault` in a finding that the changes would bring. Each is
  // listed once.
  std::vector<Change> take_removals(const Strings& at_fault);

 private:
  [[nodiscard]] std::set<std::string> left_behind_by(std::set<std::string> leaving) const;
  [[nodiscard]] Request needs_of_changes() const;

  const Environment& environment_;
  std::vector<Change> changes_;
  Negotiation& negotiation_;
  ByName<std::vector<Demand>> demands_;
  std::set<std::string> taken_;
};

}  // namespace tensordoctor
