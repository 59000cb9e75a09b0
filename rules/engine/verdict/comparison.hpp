#pragma once

#include <string>
#include <vector>

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

struct Difference {
  std::string name;  // of a package or a fact
  std::string first;
  std::string second;
  Strings rules;  // whose findings it changes
};

// What is known to differ: unknown is not different, nor is 3.10 from 3.10.12. The weightiest first.
std::vector<Difference> differences_between(const Environment& first, const Environment& second);

// The same for two environments only if comparing with either gives the same differences and findings.
std::string fingerprint_of(const Environment& environment, const Verdict& verdict);

struct Comparison {
  std::vector<Difference> differences;  // those that change a finding first
  std::vector<Finding> only_in_first;
  std::vector<Finding> only_in_second;
};

Comparison compare(const Environment& first, const Verdict& first_verdict, const Environment& second,
                   const Verdict& second_verdict);

}  // namespace tensordoctor
