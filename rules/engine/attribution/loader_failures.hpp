#pragma once

#include <vector>

#include "rules/engine/attribution/what_is_missing.hpp"

namespace tensordoctor {

// A rule about the system knows a loader's words, but not whose binary they are about. This adds the package,
// or drops the finding where the package is known to fit only one release of another.
void name_packages_in_loader_rules(std::vector<Finding>& findings, const std::vector<Failure>& failures,
                                   const LackFinder& finder);

}  // namespace tensordoctor
