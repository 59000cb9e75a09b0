#pragma once

#include <vector>

#include "rules/engine/attribution/what_is_missing.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// What the failure lacks, if a listed package asked another for it and none of `suspects` is in a traceback.
// Many packages break on one removed name, and a traceback confirms only those that it shows.
std::optional<Lack> asked_by_another(const Failure& failure, const Strings& suspects,
                                     const std::vector<Failure>& failures, const LackFinder& finder,
                                     const Environment& environment);

// Relates the rules' findings to the tracebacks. A rule that knows only what was removed learns who still
// wanted it, and where several rules share a signature, those whose packages are in sight gain support.
void relate_to_failures(std::vector<Finding>& findings, const std::vector<Failure>& failures,
                        const LackFinder& finder, const Environment& environment);

}  // namespace tensordoctor
