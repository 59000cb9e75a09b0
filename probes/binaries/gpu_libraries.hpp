#pragma once

#include "facts/gpu_routes.hpp"
#include "probes/binaries/loader.hpp"

namespace tensordoctor {

// Of the libraries that a package opens when it first uses a GPU, those that it would not find in `python`.
// Unknown if the route does not apply to this machine or this build.
Fact missing_gpu_libraries(const FileSystem& file_system, const Snapshot& known, const GpuRoute& route,
                           LibrarySearch& search, const SimulatedProcess& python);

}  // namespace tensordoctor
