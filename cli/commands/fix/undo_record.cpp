#include "cli/commands/fix/undo_record.hpp"

#include <fmt/core.h>

#include "base/calendar.hpp"
#include "base/json.hpp"
#include "cli/output.hpp"
#include "cli/user_files.hpp"
#include "pipeline/input_file.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

constexpr int undo_format = 2;

Json changes_to_json(const std::vector<Change>& changes) {
  Json list = Json::array();
  for (const auto& change : changes)
    list.push_back(
        {{"package", change.name}, {"from", change.before}, {"to", change.after}, {"url", change.url}});
  return list;
}

std::vector<Change> changes_from_json(const Json& list) {
  std::vector<Change> changes;
  for (const auto& entry : list)
    changes.push_back({.name = entry.at("package"),
                       .before = entry.at("from"),
                       .after = entry.at("to"),
                       .url = entry.at("url")});
  return changes;
}

ByName<Change> list_from_json(const Json& list) {
  ByName<Change> packages;
  for (const auto& [name, entry] : list.get_ref<const Json::object_t&>())
    packages[name] = {name, "", entry.at("version"), entry.value("build", ""), entry.value("url", "")};
  return packages;
}

void read_version_1(const Json& document, UndoRecord& record) {
  record.list = {document.at("installer"), list_from_json(document.at("packages")),
                 list_from_json(document.at("conda_packages"))};
  for (const auto& [path, text] : document.at("files").get<ByName<std::string>>())
    record.edits.push_back({path, text});
}

void read_version_2(const Json& document, UndoRecord& record) {
  record.changes = changes_from_json(document.at("changes"));
  record.conda_changes = changes_from_json(document.at("conda_changes"));
  record.kept.folder = absolute_path(record.prefix, document.at("kept_in").get<std::string>());
  for (const auto& path : document.at("kept").get<Strings>())
    record.kept.paths.push_back(absolute_path(record.prefix, path));
  for (const auto& entry : document.at("edits")) {
    FileEdit& edit = record.edits.emplace_back(FileEdit{entry.at("path"), entry.at("before")});
    if (entry.contains("after")) edit.after = entry.at("after");
  }
}

}  // namespace

std::string new_record_name() {
  const auto now = std::chrono::system_clock::now();
  const auto milliseconds =
      std::chrono::floor<std::chrono::milliseconds>(now - std::chrono::floor<std::chrono::days>(now));
  return fmt::format("{}-{:08}", date_of(now), milliseconds.count());
}

Result<void> save_record(const UndoRecord& record) {
  const auto from_prefix = [&](std::string_view path) {
    consume(path, record.prefix + "/");
    return path;
  };
  Json document{{"undo", undo_format},
                {"python", record.python},
                {"prefix", record.prefix},
                {"constraints", record.constraints},
                {"changes", changes_to_json(record.changes)},
                {"conda_changes", changes_to_json(record.conda_changes)},
                {"edits", Json::array()},
                {"kept_in", from_prefix(record.kept.folder)},
                {"kept", Json::array()}};
  for (const auto& path : record.kept.paths) document["kept"].push_back(from_prefix(path));
  for (const auto& [path, before, after] : record.edits) {
    document["edits"].push_back({{"path", path}, {"before", before}});
    if (after) document["edits"].back()["after"] = *after;
  }
  // Read back, since a record that cannot be opened undoes nothing.
  return write_output(record.path, json_text(document)).and_then([&] {
    return load_record(record.path).map([](const UndoRecord&) {});
  });
}

Result<UndoRecord> load_record(const std::string& path) {
  const auto file = read_whole(*real_host(), path);
  if (!file) return failure(file.error());
  try {
    const Json document = parse_json(file->text).value_or(Json());
    const int format = document.at("undo").get<int>();
    if (format > undo_format) return failure(path + " needs a newer tensordoctor");
    UndoRecord record{path, document.at("python"), document.at("prefix"), document.at("constraints")};
    (format == 1 ? read_version_1 : read_version_2)(document, record);
    return record;
  } catch (const Json::exception&) {
    return failure(path + " is not an undo file from 'tensordoctor fix --apply'");
  }
}

std::optional<UndoRecord> latest_record_for(const std::optional<std::string>& prefix) {
  const std::string folder = data_folder("undo");
  const Strings names = real_host()->names_in(folder);
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    const auto record = load_record(join_path(folder, *name));
    if (record && (!prefix || record->prefix == prefix)) return *record;
  }
  return std::nullopt;
}

}  // namespace tensordoctor
