#pragma once

#include "facts/logs/traceback.hpp"
#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Whether what ran is what was checked: a log from another environment, a package that changed after it was
// imported, and the environments that have a module which this one lacks. It adds to the other findings.
void check_which_python(const Environment& environment, const std::vector<Failure>& failures,
                        std::vector<Finding>& findings);

}  // namespace tensordoctor
