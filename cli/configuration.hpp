#pragma once

#include "base/result.hpp"
#include "cli/options.hpp"

namespace tensordoctor {

// Fills in from the user's and the project's configuration what the command line left open, and loads the
// rules that all three name. The error is a whole message, with its file and line.
Result<Catalogue> configure(Options& options);

// Fails if --output names a file that this run reads.
Result<void> spare_inputs(const Options& options);

}  // namespace tensordoctor
