#pragma once

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// Evaluates each written rule and matches its signatures, adding to the findings and the undecided.
void apply_rules(const Environment& environment, const std::vector<Log>& logs, Verdict& verdict);

}  // namespace tensordoctor
