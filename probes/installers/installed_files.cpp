#include "probes/installers/installed_files.hpp"

#include "facts/json.hpp"
#include "probes/host/path.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor {
namespace {

InstalledCopy copy_of(const Host& host, const Package& package) {
  InstalledCopy copy{package.version, direct_url_of(host, package), package.origin + "/RECORD"};
  const std::string record = host.text_of(copy.record);
  for (std::string_view rest = record; const auto entry = consume_record_entry(rest);) {
    std::string path = absolute_path(package.location, entry->path);
    if (!entry->path.empty() && !path.starts_with(package.origin + "/"))
      copy.files.push_back(std::move(path));
  }
  // What pip wrote for `setup.py install`.
  const std::string legacy = host.text_of(package.origin + "/installed-files.txt");
  for (const auto line : split_lines(legacy)) {
    std::string path = absolute_path(package.origin, line);
    if (!line.empty() && !path.starts_with(package.origin)) copy.files.push_back(std::move(path));
  }
  // With no list of files, installers remove the package's top modules whole.
  for (const auto& module : record.empty() && legacy.empty() ? package.modules : Strings{}) {
    for (const char* ending : {"", ".py"}) {
      for (auto& path : files_under(host, join_path(package.location, module + ending)))
        copy.files.push_back(std::move(path));
    }
  }
  for (auto& path : files_under(host, package.origin)) copy.files.push_back(std::move(path));
  return copy;
}

InstalledCopy copy_of(const Host& host, const CondaRecord& record, const std::string& prefix,
                      const std::string& name) {
  InstalledCopy copy{.version = record.version,
                     .record = join_path(
                         prefix, "conda-meta/" + name + "-" + record.version + "-" + record.build + ".json")};
  for (const auto& file : list_in(parse_json(host.text_of(copy.record)).value_or(Json()), "/files"))
    copy.files.push_back(absolute_path(prefix, text_in(file, "")));
  copy.files.push_back(copy.record);
  return copy;
}

}  // namespace

Strings files_under(const Host& host, const std::string& path) {
  if (host.read_link(path) || !host.is_folder(path)) return {path};
  Strings files;
  for (const auto& name : host.names_in(path)) {
    for (auto& file : files_under(host, join_path(path, name))) files.push_back(std::move(file));
  }
  return files;
}

bool is_own_package(const Snapshot& snapshot, const Package& package) {
  return has(snapshot.fact("python.site_folders").values, package.location) &&
         (snapshot.value("python.environment") != "venv" ||
          package.location.starts_with(snapshot.value("python.prefix") + "/"));
}

std::vector<InstalledCopy> installed_copies(const Host& host, const Snapshot& snapshot,
                                            const std::string& name, bool by_conda) {
  std::vector<InstalledCopy> copies;
  if (const auto record = snapshot.conda_packages.find(name);
      by_conda && record != snapshot.conda_packages.end())
    copies.push_back(copy_of(host, record->second, snapshot.value("python.prefix"), name));
  if (by_conda) return copies;
  if (const Package* used = snapshot.package(name); used != nullptr && is_own_package(snapshot, *used))
    copies.push_back(copy_of(host, *used));
  for (const auto& hidden : snapshot.hidden_packages) {
    if (hidden.name == name && is_own_package(snapshot, hidden)) copies.push_back(copy_of(host, hidden));
  }
  return copies;
}

std::string direct_url_of(const Host& host, const Package& package) {
  const auto record = parse_json(host.text_of(package.origin + "/direct_url.json"));
  if (!record) return "";
  const std::string vcs = text_in(*record, "/vcs_info/vcs");
  const std::string folder = text_in(*record, "/subdirectory");
  const std::string url = text_in(*record, "/url");
  return (vcs.empty() ? url : vcs + "+" + url + "@" + text_in(*record, "/vcs_info/commit_id")) +
         (folder.empty() ? "" : "#subdirectory=" + folder);
}

}  // namespace tensordoctor
