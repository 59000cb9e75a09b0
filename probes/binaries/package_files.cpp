#include "probes/binaries/package_files.hpp"

#include "probes/host/path.hpp"
#include "probes/host/services.hpp"
#include "probes/packages/metadata.hpp"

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

Strings recorded_binaries(const Host& host, const Package& package) {
  const std::string record = host.text_of(package.origin + "/RECORD");
  Strings paths;
  for (const auto& entry : parse_record(record)) {
    if (entry.path.ends_with(".so") || contains(entry.path, ".so.")) paths.emplace_back(entry.path);
  }
  return paths;
}

}  // namespace tensordoctor
