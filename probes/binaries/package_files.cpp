#include "probes/binaries/package_files.hpp"

#include "probes/host/path.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {

Strings files_matching(const Host& host, const std::string& folder, std::string_view pattern) {
  if (pattern.empty()) return host.exists(folder) ? Strings{folder} : Strings{};
  const auto [first, rest] = cut(pattern, "/");
  if (first.find_first_of("*?[") == std::string_view::npos)
    return files_matching(host, join_path(folder, first), rest);
  Strings paths;
  for (const auto& name : host.names_in(folder)) {
    if (!matches_pattern(name, std::string(first))) continue;
    for (auto& path : files_matching(host, join_path(folder, name), rest)) paths.push_back(std::move(path));
  }
  return paths;
}

}  // namespace tensordoctor
