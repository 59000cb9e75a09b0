#pragma once

#include <set>

#include "rules/engine/checks/demands.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Which packages the user wants, and which of them the code that was given can reach.
class Wanted {
 public:
  explicit Wanted(const Environment& environment);

  // Its installer says so, or nothing else requires it.
  [[nodiscard]] bool was_asked_for(std::string_view name) const;
  // It was asked for, or is a major package.
  [[nodiscard]] bool is_important(std::string_view name) const;
  // Code was given, and neither imports it nor imports anything that requires it. Dynamic imports hide reach,
  // so this is never said of a framework.
  [[nodiscard]] bool is_spared_by_code(std::string_view name) const;

 private:
  const Environment& environment_;
  ByName<std::vector<Demand>> demands_;
  std::set<std::string, std::less<>> reached_;
};

// Lowers to a warning each predicted error that is about packages alone, one of which the code is spared.
void lower_unreached(const Environment& environment, std::vector<Finding>& findings);

}  // namespace tensordoctor
