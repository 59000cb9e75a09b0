#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/excerpt.hpp"
#include "cli/options.hpp"
#include "facts/log.hpp"
#include "facts/result.hpp"
#include "facts/snapshot.hpp"
#include "rules/engine/catalogue.hpp"

namespace tensordoctor {

struct Observation {
  Snapshot snapshot;
  std::vector<Log> logs;
  std::vector<ExcerptLine> excerpt;  // of the logs, for a report
  std::string shell;                 // the user's, such as fish
  // What `fix` must be given to see the same. Nothing if it cannot: it plans only for this machine.
  std::optional<Strings> fix_options;
  Strings own_folders;  // that the user works in or named, and so may see in a report
};

// What the snapshot says that we were pointed at and did not read. Empty if there is nothing such.
std::string obstacle_in(const Snapshot& snapshot);

// Gathers what the options point at.
Result<Observation> observe(const Options& options, const Catalogue& catalogue);

// Adds what --deep does to an observation of this machine. Packages without a test of their own can be named.
void import_for_real(const Options& options, const Catalogue& catalogue, const Strings& also,
                     Observation& observation);

}  // namespace tensordoctor
