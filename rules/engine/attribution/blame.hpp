#pragma once

#include <vector>

#include "rules/engine/attribution/what_is_missing.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Relates the rules' findings to the tracebacks. A rule that knows only what was removed learns who still
// wanted it, and where several rules share a signature, those whose packages are in sight gain support.
void relate_to_failures(std::vector<Finding>& findings, const std::vector<Failure>& failures,
                        const LackFinder& finder, const Environment& environment);

}  // namespace tensordoctor
