#pragma once

#include "facts/logs/traceback.hpp"
#include "facts/snapshot.hpp"
#include "facts/table.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

// Those that the logs, or the user's own code, did not find.
Strings missing_modules(const std::vector<Failure>& failures, const Snapshot& snapshot);

// The environments on this machine that have these modules outside `import_path`. No interpreter is started.
std::vector<OtherCopy> find_other_copies(const Host& host, const Table& places, const Strings& modules,
                                         const Strings& import_path);

}  // namespace tensordoctor
