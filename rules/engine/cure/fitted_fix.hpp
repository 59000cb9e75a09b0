#pragma once

#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Makes the first finding's first fix safe to type, as far as that can be known offline. It gains the bounds
// and companions that the installed packages and the other rules call for, or gives way to one that fits.
void fit_first_fix(const Environment& environment, std::vector<Finding>& findings);

}  // namespace tensordoctor
