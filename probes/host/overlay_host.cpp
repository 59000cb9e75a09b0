#include "probes/host/overlay_host.hpp"

#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

// A library's search path has such parts as "torch/lib/../../nvidia".
std::string overlay_key(const std::string& path) {
  return is_absolute_path(path) ? absolute_path("/", path) : path;
}

}  // namespace

OverlayHost::OverlayHost(std::shared_ptr<const Host> host, const Strings& removed, ByName<std::string> added)
    : ForwardingHost(std::move(host)), removed_(removed.begin(), removed.end()), added_(std::move(added)) {
  for (const auto& [file, holder] : added_) {
    removed_.erase(file);
    std::string path = file;
    while (parent_path(path) != path && added_names_[parent_path(path)].insert(file_name(path)).second)
      path = parent_path(path);
  }
  remove_emptied_folders();
}

// An empty folder would still be imported, as a namespace package. Installers take the bytecode with it.
void OverlayHost::remove_emptied_folders() {
  std::set<std::string, std::greater<>> waiting;  // each before its parent
  for (const auto& file : removed_) waiting.insert(parent_path(file));
  while (!waiting.empty()) {
    const std::string folder = std::move(waiting.extract(waiting.begin()).value());
    const Strings left = names_in(folder);
    if ((left.empty() || left == Strings{"__pycache__"}) && removed_.insert(folder).second)
      waiting.insert(parent_path(folder));
  }
}

HostResult<std::string> OverlayHost::holder_of(const std::string& path) const {
  const std::string key = overlay_key(path);
  if (removed_.contains(key)) return tl::unexpected(HostError{true, "No such file or directory"});
  const auto added = added_.find(key);
  return added == added_.end() ? path : added->second;
}

HostResult<std::string> OverlayHost::read_file(const std::string& path) const {
  return holder_of(path).and_then([&](const std::string& file) { return base().read_file(file); });
}

HostResult<MappedFile> OverlayHost::map_file(const std::string& path) const {
  return holder_of(path).and_then([&](const std::string& file) { return base().map_file(file); });
}

HostResult<std::string> OverlayHost::read_link(const std::string& path) const {
  return holder_of(path).and_then([&](const std::string& file) { return base().read_link(file); });
}

HostResult<FileInfo> OverlayHost::file_info(const std::string& path) const {
  if (added_names_.contains(overlay_key(path))) return FileInfo{.is_folder = true};
  return holder_of(path).and_then([&](const std::string& file) { return base().file_info(file); });
}

HostResult<std::string> OverlayHost::real_path(const std::string& path) const {
  const std::string key = overlay_key(path);
  if (added_.contains(key) || (added_names_.contains(key) && !base().exists(key))) return key;
  return holder_of(path).and_then([&](const std::string& file) { return base().real_path(file); });
}

HostResult<Strings> OverlayHost::list_folder(const std::string& path) const {
  const std::string key = overlay_key(path);
  auto names =
      holder_of(path).and_then([&](const std::string& folder) { return base().list_folder(folder); });
  if (names)
    std::erase_if(*names, [&](const std::string& name) { return removed_.contains(join_path(key, name)); });
  const auto added = added_names_.find(key);
  if (added == added_names_.end()) return names;
  std::set<std::string> all = added->second;
  if (names) all.insert(names->begin(), names->end());
  return Strings(all.begin(), all.end());
}

}  // namespace tensordoctor
