#pragma once

#include <set>

#include "rules/engine/checks/demands.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Which packages the user wants, and which of them the code that was given can reach.
class Wanted {
 public:
  explicit Wanted(const Environment& environment);

  // Its installer says so, or no package's metadata requires it.
  [[nodiscard]] bool was_asked_for(std::string_view name) const;
  // It was asked for, or is a major package.
  [[nodiscard]] bool is_important(std::string_view name) const;
  // Nothing is known to import it, so its faults are no errors. With code, that neither imports it nor
  // anything that requires it; dynamic imports hide reach, so this is never said of a framework. Without
  // code, a lock has it only as a dependency, and it is no major package.
  [[nodiscard]] bool is_spared(std::string_view name) const;

 private:
  const Environment& environment_;
  ByName<std::vector<Demand>> demands_;
  std::set<std::string, std::less<>> reached_;
};

// Lowers to a warning each predicted error that is about packages alone, if the one that would fail is
// spared.
void lower_unreached(const Environment& environment, std::vector<Finding>& findings);

// Lowers to a note each predicted warning about a package whose version the project overrides. It chose to
// take that risk, and only a known failure is worth its attention.
void lower_overridden(const Environment& environment, std::vector<Finding>& findings);

}  // namespace tensordoctor
