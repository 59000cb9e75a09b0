#include "probes/binaries/package_files.hpp"

#include "probes/host/path.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {

Strings files_matching(const FileSystem& file_system, const std::string& folder, std::string_view pattern) {
  if (pattern.empty()) return file_system.exists(folder) ? Strings{folder} : Strings{};
  const auto [first, rest] = cut(pattern, "/");
  if (first.find_first_of("*?[") == std::string_view::npos)
    return files_matching(file_system, join_path(folder, first), rest);
  Strings paths;
  for (const auto& name : file_system.names_in(folder)) {
    if (!matches_pattern(name, std::string(first))) continue;
    for (auto& path : files_matching(file_system, join_path(folder, name), rest))
      paths.push_back(std::move(path));
  }
  return paths;
}

}  // namespace tensordoctor
