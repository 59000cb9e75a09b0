#pragma once

#include <vector>

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// The verdict, from the findings as policy left them, the logs, and how much was read.
Conclusion conclude(const Environment& environment, const std::vector<Log>& logs, const Verdict& verdict);

// Adds the lines that show a failure without being an exception, such as "Killed". They must survive the
// condensing of a long log.
void add_failure_signs(PatternSet& set, const Catalogue& catalogue);

}  // namespace tensordoctor
