#include "pipeline/rule_files.hpp"

#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

Result<void> add_rule_file(const FileSystem& file_system, const std::string& path,
                           std::vector<SourceFile>& files) {
  const bool is_history = SourceFile{path}.is_history();
  if (file_system.file_info(path).value_or(FileInfo{}).size > (is_history ? 8U : 1U) << 20)
    return failure(path + (is_history ? ": error: a history may be at most 8 MiB"
                                      : ": error: a rule file may be at most 1 MiB"));
  auto text = is_history
                  ? file_system.read_file(path).map_error([](const HostError& error) { return error.reason; })
                  : file_system.read_text(path);
  if (!text) return failure(path + ": error: " + text.error());
  files.push_back({path, std::move(*text)});
  return {};
}

Result<void> add_rule_folder(const FileSystem& file_system, const std::string& folder,
                             std::vector<SourceFile>& files) {
  const auto names = file_system.list_folder(folder);
  if (!names) return failure(folder + ": error: " + names.error().reason);
  for (const auto& name : *names) {
    // Editors' backups, .git and .github hold no rules.
    if (name.starts_with('.')) continue;
    const std::string path = join_path(folder, name);
    Result<void> added;
    if (lower(name).ends_with(".yaml") || lower(name).ends_with(".yml") || SourceFile{path}.is_history()) {
      added = add_rule_file(file_system, path, files);
    } else if (file_system.is_folder(path) && !file_system.read_link(path)) {
      added = add_rule_folder(file_system, path, files);
    }
    if (!added) return added;
  }
  return {};
}

}  // namespace

Result<std::vector<SourceFile>> read_rule_files(const FileSystem& file_system, const Strings& paths) {
  std::vector<SourceFile> files;
  for (const auto& path : paths) {
    const std::size_t earlier = files.size();
    const auto added =
        (file_system.is_folder(path) ? add_rule_folder : add_rule_file)(file_system, path, files);
    if (!added) return failure(added.error());
    if (files.size() == earlier) return failure(path + ": error: there is no .yaml file in this folder");
  }
  return files;
}

}  // namespace tensordoctor
