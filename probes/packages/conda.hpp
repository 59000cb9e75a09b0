#pragma once

#include "facts/snapshot.hpp"
#include "probes/host/file_system.hpp"

namespace tensordoctor {

// The conda package that installed a file, given by its path under the prefix, if the file is gone.
// This reads every record, so it is for explaining a failure.
std::string conda_owner_of_lost(const FileSystem& file_system, const Snapshot& snapshot,
                                const std::string& file);

}  // namespace tensordoctor
