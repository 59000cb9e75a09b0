#pragma once

#include "facts/snapshot.hpp"
#include "probes/host/file_system.hpp"

namespace tensordoctor {

// The paths under `folder` that match a pattern such as "nvidia/*/lib/*.so.*".
Strings files_matching(const FileSystem& file_system, const std::string& folder, std::string_view pattern);

}  // namespace tensordoctor
