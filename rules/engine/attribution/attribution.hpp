#pragma once

#include <vector>

#include "facts/logs/traceback.hpp"
#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Explains the failures that no rule does: who asked whom for what, and which way to move.
// A finding that was only predicted is confirmed by a failure between its subjects.
void attribute_failures(const Environment& environment, const std::vector<Failure>& failures,
                        std::vector<Finding>& findings);

// Whether its message or its last line of source mentions a GPU, a version or the like.
bool speaks_of_environment(const Failure& failure, const Catalogue& catalogue);

}  // namespace tensordoctor
