#include "cli/commands/fix/restore.hpp"

#include <fmt/core.h>

#include <set>

#include "cli/output.hpp"
#include "cli/user_files.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/installers/installed_files.hpp"
#include "rules/engine/cure/projection.hpp"

namespace tensordoctor {
namespace {

constexpr const char* kept_folder_name = ".tensordoctor";

void each_copy(const UndoRecord& record, const Snapshot& snapshot, const auto& visit) {
  for (const auto* changes : {&record.changes, &record.conda_changes}) {
    for (const auto& change : *changes) {
      for (const auto& copy :
           installed_copies(*real_host(), snapshot, change.name, changes == &record.conda_changes))
        visit(change, copy);
    }
  }
}

// The files of the packages that stay, and that share a top module with one that changed.
Strings files_in_shared_modules(const UndoRecord& record, const Snapshot& snapshot) {
  Strings files;
  for (const auto& entry : snapshot.packages) {
    const Package& other = entry.second;
    const auto is_it = [&](const Change& change) { return change.name == other.name; };
    const auto shares_a_module = [&](const Change& change) {
      const Package* changed = snapshot.package(change.name);
      return changed != nullptr &&
             std::find_first_of(other.modules.begin(), other.modules.end(), changed->modules.begin(),
                                changed->modules.end()) != other.modules.end();
    };
    if (std::any_of(record.changes.begin(), record.changes.end(), is_it) ||
        std::none_of(record.changes.begin(), record.changes.end(), shares_a_module))
      continue;
    for (const auto& copy : installed_copies(*real_host(), snapshot, other.name, false))
      files.insert(files.end(), copy.files.begin(), copy.files.end());
  }
  return files;
}

// Inside the environment, hard links always work, and the files go when it does.
Result<KeptFiles> keep_aside(const std::string& prefix, const std::string& name, const Strings& files) {
  const std::string inside = join_path(prefix, kept_folder_name);
  if (keep_files(join_path(inside, name), {})) return keep_files(join_path(inside, name), files);
  return make_data_folder(kept_folder_name).and_then([&](const std::string& folder) {
    return keep_files(join_path(folder, name), files);
  });
}

class LaterWork {
 public:
  LaterWork(const UndoRecord& record, const Snapshot& snapshot) : kept_(record.kept) {
    for (std::size_t i = 0; i < kept_.paths.size(); ++i) places_.emplace(kept_.paths[i], i);
    // Of two packages that ship one path, the second writes it after the first one's record.
    each_copy(record, snapshot, [&](const Change&, const InstalledCopy& copy) {
      const auto time = modified_at(copy.record);
      for (const auto& path : copy.files) {
        auto& latest = installed_at_.try_emplace(path, time).first->second;
        latest = std::max(latest, time);
      }
    });
  }

  // What the user did to this copy after `fix`, which undoing would lose. Empty if nothing.
  [[nodiscard]] std::string in(const Change& change, const InstalledCopy& copy) const {
    const bool is_original = is_as_kept(copy.files.back());
    const bool is_from_elsewhere = !copy.url.empty() && change.url.empty();
    if (!is_original &&
        (is_from_elsewhere || (copy.version != change.after && copy.version != change.before)))
      return fmt::format("{} {} has been installed since", change.name, copy.version);
    for (const auto& path : is_file(copy.record) ? copy.files : Strings{}) {
      const bool is_installers = path.ends_with(".pyc") || parent_path(path) == parent_path(copy.record);
      if (!is_installers && modified_at(path) > installed_at_.at(path) && !is_as_kept(path))
        return path + " has been edited since";
    }
    return "";
  }

 private:
  [[nodiscard]] bool is_as_kept(const std::string& path) const {
    const auto place = places_.find(path);
    return place != places_.end() && modified_at(path) == modified_at(kept_.copy_of(place->second));
  }

  const KeptFiles& kept_;
  std::map<std::string_view, std::size_t> places_;
  ByName<std::filesystem::file_time_type> installed_at_;
};

std::string fault_in_kept_files(const UndoRecord& record, const Snapshot& snapshot) {
  if (file_name(parent_path(record.kept.folder)) != kept_folder_name) return record.path + " is damaged";
  if (snapshot.value(fact::python_prefix) != record.prefix || !real_host()->is_folder(record.kept.folder))
    return fmt::format("{} was made anew after that fix, or {} was deleted", record.prefix,
                       record.kept.folder);
  for (std::size_t i = 0; i < record.kept.paths.size(); ++i) {
    if (!is_file(record.kept.copy_of(i)))
      return "the copy of " + record.kept.paths[i] + " that was kept aside is gone";
  }
  return "";
}

}  // namespace

Result<UndoRecord> prepare_undo(UndoRecord record, const Snapshot& snapshot, const Strings& project_files) {
  record.python = snapshot.value(fact::python_executable);
  record.prefix = snapshot.value(fact::python_prefix);
  for (const auto& path : project_files) {
    const auto text = real_host()->read_file(path);
    if (!text) return failure("cannot read " + path + ": " + text.error().reason);
    record.edits.push_back({path, *text});
  }
  const Strings files = files_installed_by(record, snapshot);
  const std::string name = new_record_name();
  const auto folder = make_data_folder("undo");
  auto kept = folder.and_then([&](const std::string&) { return keep_aside(record.prefix, name, files); });
  if (!kept) return failure(kept.error());
  record.kept = std::move(*kept);
  record.path = join_path(record.list ? record.kept.folder : *folder, name + ".json");
  record.list.reset();
  const auto saved = save_record(record);
  if (!saved) discard(record.kept);
  return saved.map([&] { return record; });
}

Strings files_in_reach(const UndoRecord& record, const Snapshot& snapshot) {
  Strings folders = snapshot.fact(fact::python_site_folders).values;
  std::erase_if(folders,
                [&](const std::string& folder) { return !is_own_package(snapshot, {.location = folder}); });
  if (snapshot.value(fact::python_environment) != "system") folders.push_back(parent_path(record.python));
  Strings files;
  for (const auto& folder : folders) {
    for (auto& path : files_under(*real_host(), folder)) {
      if (!contains(path, "/__pycache__/") && !contains(path, kept_folder_name))
        files.push_back(std::move(path));
    }
  }
  return files;
}

KeptFiles watch_other_files(const UndoRecord& record, const Strings& files) {
  return link_bystanders(record.kept.folder + "/bystanders", files);
}

void remove_new_files(const Strings& earlier, const UndoRecord& record, const Snapshot& snapshot) {
  const std::set<std::string> known(earlier.begin(), earlier.end());
  Strings files = files_in_reach(record, snapshot);
  std::erase_if(files, [&](const std::string& path) { return known.contains(path); });
  remove_files(files);
}

Result<void> record_outcome(UndoRecord& record, const KeptFiles& watched) {
  for (auto& edit : record.edits) edit.after = real_host()->text_of(edit.path);
  const auto adopted = adopt_changed(watched, record.kept);
  const auto saved = save_record(record);
  if (adopted) discard(watched);
  return adopted ? saved : adopted;
}

Strings files_installed_by(const UndoRecord& record, const Snapshot& snapshot) {
  Strings files;
  each_copy(record, snapshot, [&](const Change&, const InstalledCopy& copy) {
    files.insert(files.end(), copy.files.begin(), copy.files.end());
  });
  return files;
}

Result<UndoRecord> merge_records(const std::vector<MadeChange>& made) {
  UndoRecord sum = made.front().record;
  // Of these, what a later change kept is not the original.
  std::set<std::string> touched;
  for (const auto& [record, installed] : made) {
    if (record.path != sum.path) {
      sum.constraints += record.constraints;
      sum.changes = followed_by(sum.changes, record.changes);
      sum.conda_changes = followed_by(sum.conda_changes, record.conda_changes);
      for (const auto& edit : record.edits) {
        const auto earlier = std::ranges::find(sum.edits, edit.path, &FileEdit::path);
        (earlier == sum.edits.end() ? sum.edits.emplace_back(edit) : *earlier).after = edit.after;
      }
      if (const auto added = keep_also(record.kept, touched, sum.kept); !added) return failure(added.error());
    }
    touched.insert(record.kept.paths.begin(), record.kept.paths.end());
    touched.insert(installed.begin(), installed.end());
  }
  if (const auto saved = save_record(sum); !saved) return failure(saved.error());
  for (const auto& change : made) {
    if (change.record.path == sum.path) continue;
    (void)std::remove(change.record.path.c_str());
    discard(change.record.kept);
  }
  return sum;
}

Result<ByName<std::string>> reverted_texts(const std::vector<FileEdit>& edits,
                                           const std::vector<Change>& undone) {
  ByName<std::string> texts;
  for (const auto& edit : edits) {
    const std::string present = real_host()->text_of(edit.path);
    const auto text = reverted_text(edit, present, undone);
    if (!text) return failure(text.error());
    if (*text != present) texts[edit.path] = *text;
  }
  return texts;
}

Result<Restoration> plan_restoration(const UndoRecord& record, const Snapshot& snapshot) {
  if (std::string fault = fault_in_kept_files(record, snapshot); !fault.empty())
    return failure(std::move(fault));
  auto texts = reverted_texts(record.edits, record.changes);
  if (!texts) return failure(texts.error());
  Restoration restoration{.texts = std::move(*texts)};

  const LaterWork later_work(record, snapshot);
  std::string loss;
  each_copy(record, snapshot, [&](const Change& change, const InstalledCopy& copy) {
    if (const std::string work = loss.empty() ? later_work.in(change, copy) : ""; !work.empty())
      loss = fmt::format("{}, and undoing would lose that. To undo all the same, uninstall {} first", work,
                         change.name);
    restoration.removed.insert(restoration.removed.end(), copy.files.begin(), copy.files.end());
  });
  if (!loss.empty()) return failure(loss);

  const Strings shared = files_in_shared_modules(record, snapshot);
  const std::set<std::string> still_needed(shared.begin(), shared.end());
  std::erase_if(restoration.removed, [&](const std::string& path) { return still_needed.contains(path); });
  return restoration;
}

Result<void> carry_out(const Restoration& restoration, const UndoRecord& record) {
  ByName<std::string> replaced;
  Result<void> done;
  for (const auto& [path, text] : restoration.texts) {
    std::string present = real_host()->text_of(path);
    if (done = write_output(path, text); !done) break;
    replaced[path] = std::move(present);
  }
  if (done) done = swap_files(restoration.removed, record.kept);
  if (!done) {
    for (const auto& [path, text] : replaced) (void)write_output(path, text).map_error(print_error);
    return done;
  }
  // The next undo then goes one step further back.
  if (parent_path(record.path) == data_folder("undo")) (void)std::remove(record.path.c_str());
  discard(record.kept);
  return {};
}

}  // namespace tensordoctor
