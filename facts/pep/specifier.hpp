#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts/pep/version.hpp"

namespace tensordoctor {

enum class Operator { identical, equal, unequal, compatible, at_most, at_least, below, above };

// One PEP 440 comparison, such as ">=2.1" or "==2.3.*".
struct Clause {
  Operator op = Operator::equal;
  Version version;  // unset for "===", which compares the operand's text
  bool wildcard = false;
  std::string operand;

  static std::optional<Clause> parse(std::string_view text);
  [[nodiscard]] bool admits(const Version& candidate) const;
  [[nodiscard]] std::string text() const;
};

// Clauses that must all hold, with installers' exact semantics. Rules use Range instead.
struct Specifier {
  std::vector<Clause> clauses;

  static std::optional<Specifier> parse(std::string_view text);

  // Pre-releases are admitted: the question is whether what is installed fits.
  [[nodiscard]] bool admits(std::string_view version) const;
  [[nodiscard]] std::string text() const;
};

}  // namespace tensordoctor
