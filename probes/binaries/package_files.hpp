#pragma once

#include "facts/snapshot.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

// The paths under `folder` that match a pattern such as "nvidia/*/lib/*.so.*".
Strings files_matching(const Host& host, const std::string& folder, std::string_view pattern);

}  // namespace tensordoctor
