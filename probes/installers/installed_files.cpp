#include "probes/installers/installed_files.hpp"

#include "base/json.hpp"
#include "probes/host/path.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor {
namespace {

InstalledCopy copy_of(const FileSystem& file_system, const Package& package) {
  InstalledCopy copy{package.version, direct_url_of(file_system, package), package.origin.source + "/RECORD"};
  const std::string record = file_system.text_of(copy.record);
  for (std::string_view rest = record; const auto entry = consume_record_entry(rest);) {
    std::string path = absolute_path(package.location, entry->path);
    if (!entry->path.empty() && !path.starts_with(package.origin.source + "/"))
      copy.files.push_back(std::move(path));
  }
  // What pip wrote for `setup.py install`.
  const std::string legacy = file_system.text_of(package.origin.source + "/installed-files.txt");
  for (const auto line : split_lines(legacy)) {
    std::string path = absolute_path(package.origin.source, line);
    if (!line.empty() && !path.starts_with(package.origin.source)) copy.files.push_back(std::move(path));
  }
  // With no list of files, installers remove the package's top modules whole.
  for (const auto& module : record.empty() && legacy.empty() ? package.modules : Strings{}) {
    for (const char* ending : {"", ".py"}) {
      for (auto& path : files_under(file_system, join_path(package.location, module + ending)))
        copy.files.push_back(std::move(path));
    }
  }
  for (auto& path : files_under(file_system, package.origin.source)) copy.files.push_back(std::move(path));
  return copy;
}

InstalledCopy copy_of(const FileSystem& file_system, const CondaRecord& record, const std::string& prefix,
                      const std::string& name) {
  InstalledCopy copy{.version = record.version,
                     .record = join_path(
                         prefix, "conda-meta/" + name + "-" + record.version + "-" + record.build + ".json")};
  for (const auto& file : list_in(parse_json(file_system.text_of(copy.record)).value_or(Json()), "/files"))
    copy.files.push_back(absolute_path(prefix, text_in(file, "")));
  copy.files.push_back(copy.record);
  return copy;
}

}  // namespace

Strings files_under(const FileSystem& file_system, const std::string& path) {
  if (file_system.read_link(path) || !file_system.is_folder(path)) return {path};
  Strings files;
  for (const auto& name : file_system.names_in(path)) {
    for (auto& file : files_under(file_system, join_path(path, name))) files.push_back(std::move(file));
  }
  return files;
}

bool is_own_package(const Snapshot& snapshot, const Package& package) {
  return has(snapshot.fact(fact::python_site_folders).values, package.location) &&
         (snapshot.value(fact::python_environment) != "venv" ||
          package.location.starts_with(snapshot.value(fact::python_prefix) + "/"));
}

std::vector<InstalledCopy> installed_copies(const FileSystem& file_system, const Snapshot& snapshot,
                                            const std::string& name, bool by_conda) {
  std::vector<InstalledCopy> copies;
  if (const auto record = snapshot.conda_packages.find(name);
      by_conda && record != snapshot.conda_packages.end())
    copies.push_back(copy_of(file_system, record->second, snapshot.value(fact::python_prefix), name));
  if (by_conda) return copies;
  if (const Package* used = snapshot.package(name); used != nullptr && is_own_package(snapshot, *used))
    copies.push_back(copy_of(file_system, *used));
  for (const auto& hidden : snapshot.hidden_packages) {
    if (hidden.name == name && is_own_package(snapshot, hidden))
      copies.push_back(copy_of(file_system, hidden));
  }
  return copies;
}

std::string direct_url_of(const FileSystem& file_system, const Package& package) {
  const auto record = parse_json(file_system.text_of(package.origin.source + "/direct_url.json"));
  if (!record) return "";
  const std::string vcs = text_in(*record, "/vcs_info/vcs");
  const std::string folder = text_in(*record, "/subdirectory");
  const std::string url = text_in(*record, "/url");
  return (vcs.empty() ? url : vcs + "+" + url + "@" + text_in(*record, "/vcs_info/commit_id")) +
         (folder.empty() ? "" : "#subdirectory=" + folder);
}

}  // namespace tensordoctor
