#pragma once

#include "pipeline/observe.hpp"

namespace tensordoctor {

// For a project's files, with nothing installed to run its imports on: notes in each snapshot the packages
// that its code imports anywhere. That is the code in the paths that were given or, without any, in the
// folders among the sources.
void note_imported_packages(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                            Observation& observation);

}  // namespace tensordoctor
