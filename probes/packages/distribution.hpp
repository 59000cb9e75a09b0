#pragma once

#include <optional>
#include <string>
#include <vector>

#include "facts/snapshot.hpp"
#include "probes/host/file_system.hpp"

namespace tensordoctor {

bool is_metadata_name(std::string_view name);

// Reads one .dist-info or .egg-info. What is wrong with it goes to `damage`; if even its name
// cannot be told, there is no package.
std::optional<Package> read_distribution(const FileSystem& file_system, const std::string& location,
                                         const std::string& path, std::vector<Damage>& damage);

}  // namespace tensordoctor
