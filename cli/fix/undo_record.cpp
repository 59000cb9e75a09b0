#include "cli/fix/undo_record.hpp"

#include <fmt/core.h>

#include "cli/input_file.hpp"
#include "cli/streams.hpp"
#include "cli/user_files.hpp"
#include "facts/calendar.hpp"
#include "facts/json.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {
namespace {

constexpr int undo_format = 1;

Json list_to_json(const ByName<Change>& packages) {
  Json list = Json::object();
  for (const auto& [name, package] : packages) {
    list[name]["version"] = package.after;
    if (!package.build.empty()) list[name]["build"] = package.build;
    if (!package.url.empty()) list[name]["url"] = package.url;
  }
  return list;
}

ByName<Change> list_from_json(const Json& list) {
  ByName<Change> packages;
  for (const auto& [name, entry] : list.get_ref<const Json::object_t&>())
    packages[name] = {name, "", entry.at("version"), entry.value("build", ""), entry.value("url", "")};
  return packages;
}

}  // namespace

UndoRecord record_of(const Snapshot& snapshot) {
  UndoRecord record{.python = snapshot.value("python.executable"), .prefix = snapshot.value("python.prefix")};
  const auto host = real_host();
  for (const auto& [name, package] : snapshot.packages) {
    const Change install{.name = name, .after = package.version, .url = direct_url_of(*host, package)};
    if (package.installer != "conda" && package.installer != "system" && !package.editable &&
        !package.version.empty() && is_well_formed(install))
      record.packages[name] = install;
  }
  for (const auto& [name, package] : snapshot.conda_packages)
    record.conda_packages[name] = {.name = name, .after = package.version, .build = package.build};
  return record;
}

Result<std::string> save_record(const UndoRecord& record) {
  const Json document{{"undo", undo_format},
                      {"python", record.python},
                      {"prefix", record.prefix},
                      {"installer", record.installer},
                      {"packages", list_to_json(record.packages)},
                      {"conda_packages", list_to_json(record.conda_packages)},
                      {"files", record.files},
                      {"constraints", record.constraints}};
  const auto now = std::chrono::system_clock::now();
  const auto milliseconds =
      std::chrono::floor<std::chrono::milliseconds>(now - std::chrono::floor<std::chrono::days>(now));
  return make_data_folder("undo").and_then([&](const std::string& folder) {
    std::string path = join_path(folder, fmt::format("{}-{:08}.json", date_of(now), milliseconds.count()));
    return write_output(path, json_text(document)).map([&] { return std::move(path); });
  });
}

Result<UndoRecord> load_record(const std::string& path) {
  const auto file = read_whole(path);
  if (!file) return failure(file.error());
  try {
    const Json document = parse_json(file->text).value_or(Json());
    if (document.at("undo").get<int>() > undo_format) return failure(path + " needs a newer tensordoctor");
    return UndoRecord{path,
                      document.at("python"),
                      document.at("prefix"),
                      document.at("installer"),
                      list_from_json(document.at("packages")),
                      list_from_json(document.at("conda_packages")),
                      document.at("files").get<ByName<std::string>>(),
                      document.at("constraints")};
  } catch (const Json::exception&) {
    return failure(path + " is not an undo file from 'tensordoctor fix --apply'");
  }
}

std::optional<UndoRecord> latest_record_for(const std::string& prefix) {
  const std::string folder = data_folder("undo");
  const Strings names = real_host()->names_in(folder);
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    const auto record = load_record(join_path(folder, *name));
    if (record && record->prefix == prefix) return *record;
  }
  return std::nullopt;
}

std::vector<Change> changes_between(const ByName<Change>& now, const ByName<Change>& wanted) {
  std::vector<Change> changes;
  for (auto [name, change] : wanted) {
    const auto present = now.find(name);
    if (present != now.end()) change.before = present->second.after;
    if (present == now.end() || change.before != change.after || present->second.build != change.build)
      changes.push_back(change);
  }
  for (const auto& [name, present] : now) {
    if (!wanted.contains(name)) changes.push_back({.name = name, .before = present.after});
  }
  return changes;
}

}  // namespace tensordoctor
