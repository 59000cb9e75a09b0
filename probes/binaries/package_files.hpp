#pragma once

#include "facts/snapshot.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

// The paths under `folder` that match a pattern such as "nvidia/*/lib/*.so.*".
Strings files_matching(const Host& host, const std::string& folder, std::string_view pattern);

// The shared objects that the package's RECORD lists, as paths under its location.
Strings recorded_binaries(const Host& host, const Package& package);

}  // namespace tensordoctor
