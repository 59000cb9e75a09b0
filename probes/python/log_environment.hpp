#pragma once

#include "facts/logs/traceback.hpp"
#include "facts/snapshot.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

// The folder of the environment whose site folder holds this file. Empty if it is in none.
std::string prefix_of_file(std::string_view path);

// Records the environment that the failures' frames are from, if none of them is from the one being checked.
void probe_log_environment(const Host& host, const std::vector<Failure>& failures, Snapshot& snapshot);

}  // namespace tensordoctor
