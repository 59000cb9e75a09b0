#pragma once

#include <vector>

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// What a project makes of the findings.
struct Policy {
  ByName<Severity> severities;
  std::vector<Ignore> ignores;
  std::vector<Finding> baseline;  // only their rules, subjects and severities
  std::string today;
  Strings remarks;  // what the configuration sets, for the report to name
};

void apply_policy(const Policy& policy, const Catalogue& catalogue, Verdict& verdict);

}  // namespace tensordoctor
