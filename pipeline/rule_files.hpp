#pragma once

#include "probes/host/file_system.hpp"
#include "rules/engine/loading/rule_loader.hpp"

namespace tensordoctor {

// The .yaml and .yml files under each folder, in a fixed order. A path may also be one file.
Result<std::vector<SourceFile>> read_rule_files(const FileSystem& file_system, const Strings& paths);

}  // namespace tensordoctor
