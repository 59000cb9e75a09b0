#pragma once

#include "pipeline/observe.hpp"

namespace tensordoctor {

// What --deep adds to an observation of this machine.
void check_deeply(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                  Observation& observation);

// Imports the packages that have a test of their own, and those in `also`.
void import_for_real(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                     const Strings& also, Observation& observation);

}  // namespace tensordoctor
