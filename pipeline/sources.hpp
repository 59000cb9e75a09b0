#pragma once

#include "pipeline/observe.hpp"

namespace tensordoctor {

// Opens what --from names and reads it, with the logs already in `observation`, as one environment.
Result<void> observe_sources(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                             Observation& observation);

}  // namespace tensordoctor
