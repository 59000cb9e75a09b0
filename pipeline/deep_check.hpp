#pragma once

#include "pipeline/observe.hpp"

namespace tensordoctor {

// What --deep adds to an observation of this machine.
void check_deeply(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                  Observation& observation);

// Imports the packages that a cure changes, and those with a test of their own that use them directly.
void import_changed(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                    const Strings& changed, Observation& observation);

}  // namespace tensordoctor
