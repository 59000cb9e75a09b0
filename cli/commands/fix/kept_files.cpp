#include "cli/commands/fix/kept_files.hpp"

#include <fstream>
#include <map>
#include <set>

#include "base/file_path.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

namespace fs = std::filesystem;

constexpr const char* spare_room = "/spare-room";

// Installers unlink a file before they write another, so a hard link keeps the old contents.
void link_or_copy(const fs::path& from, const fs::path& to) {
  fs::create_directories(to.parent_path());
  if (fs::is_symlink(from)) return fs::copy_symlink(from, to);
  std::error_code error;
  fs::create_hard_link(from, to, error);
  if (!error) return;
  fs::copy_file(from, to);
  fs::last_write_time(to, fs::last_write_time(from));
}

std::string describe(const fs::filesystem_error& error) {
  return error.path1().generic_string() + ": " + error.code().message();
}

// Python would import an emptied folder as a package, and might trust stale bytecode.
void remove_with_traces(const Strings& paths) {
  std::error_code ignored;
  std::map<fs::path, std::set<std::string>> modules_by_folder;
  for (const auto& path : paths) {
    fs::remove(as_path(path));
    auto& modules = modules_by_folder[as_path(path).parent_path()];
    if (path.ends_with(".py")) modules.insert(as_path(path).stem().string());
  }
  for (auto entry = modules_by_folder.rbegin(); entry != modules_by_folder.rend(); ++entry) {
    const fs::path cache = entry->first / "__pycache__";
    for (const auto& file : fs::directory_iterator(cache, ignored)) {
      const std::string name = file.path().filename().string();
      if (entry->second.contains(std::string(cut(name, ".").first))) fs::remove(file, ignored);
    }
    fs::remove(cache, ignored);
    // Only an empty folder can be removed, and a site folder stays even then.
    for (fs::path folder = entry->first; !folder.filename().string().ends_with("-packages");
         folder = folder.parent_path()) {
      if (fs::is_symlink(folder) || !fs::remove(folder, ignored)) break;
    }
  }
}

Result<KeptFiles> link_all(const std::string& folder, const Strings& paths) {
  KeptFiles kept{folder};
  std::set<std::string_view> seen;
  try {
    fs::create_directories(as_path(folder));
    for (const auto& path : paths) {
      if (!is_file(path) || !seen.insert(path).second) continue;
      link_or_copy(as_path(path), as_path(kept.copy_of(kept.paths.size())));
      kept.paths.push_back(path);
    }
    return kept;
  } catch (const fs::filesystem_error& error) {
    discard(kept);
    return failure(describe(error));
  }
}

}  // namespace

bool is_file(const std::string& path) {
  std::error_code ignored;
  const auto status = fs::symlink_status(as_path(path), ignored);
  return fs::is_regular_file(status) || fs::is_symlink(status);
}

fs::file_time_type modified_at(const std::string& path) {
  std::error_code ignored;
  return fs::is_symlink(as_path(path), ignored) ? fs::file_time_type::min()
                                                : fs::last_write_time(as_path(path), ignored);
}

// Putting files back takes room for folders, and the installer may have failed by filling the disk.
Result<KeptFiles> keep_files(const std::string& folder, const Strings& paths) {
  constexpr std::size_t least_room = 1 << 20;
  constexpr std::size_t room_per_file = 256;
  auto kept = link_all(folder, paths);
  if (!kept || std::ofstream(as_path(folder + spare_room))
                   << std::string(least_room + room_per_file * paths.size(), ' ') << std::flush)
    return kept;
  discard(*kept);
  return failure("cannot write in " + folder + ": the disk may be full");
}

KeptFiles link_bystanders(const std::string& folder, const Strings& paths) {
  KeptFiles linked{folder};
  std::error_code error;
  fs::create_directories(as_path(folder), error);
  for (const auto& path : paths) {
    if (fs::is_symlink(as_path(path), error)) continue;
    fs::create_hard_link(as_path(path), as_path(linked.copy_of(linked.paths.size())), error);
    if (!error) linked.paths.push_back(path);
  }
  return linked;
}

Result<void> adopt_changed(const KeptFiles& bystanders, KeptFiles& kept) {
  const std::set<std::string> known(kept.paths.begin(), kept.paths.end());
  for (std::size_t i = 0; i < bystanders.paths.size(); ++i) {
    const std::string& path = bystanders.paths[i];
    std::error_code error;
    if (known.contains(path) || fs::equivalent(as_path(path), as_path(bystanders.copy_of(i)), error))
      continue;
    fs::rename(as_path(bystanders.copy_of(i)), as_path(kept.copy_of(kept.paths.size())), error);
    if (error) return failure(path + ": " + error.message());
    kept.paths.push_back(path);
  }
  return {};
}

Result<void> keep_also(const KeptFiles& more, const std::set<std::string>& left_out, KeptFiles& kept) {
  try {
    for (std::size_t i = 0; i < more.paths.size(); ++i) {
      if (left_out.contains(more.paths[i])) continue;
      link_or_copy(as_path(more.copy_of(i)), as_path(kept.copy_of(kept.paths.size())));
      kept.paths.push_back(more.paths[i]);
    }
    return {};
  } catch (const fs::filesystem_error& error) {
    return failure(describe(error));
  }
}

Result<void> swap_files(const Strings& removed, const KeptFiles& kept) {
  Strings touched = removed;
  touched.insert(touched.end(), kept.paths.begin(), kept.paths.end());
  std::error_code absent;
  fs::remove(as_path(kept.folder + spare_room), absent);
  // One that is there was left by an undo that was killed.
  discard({kept.folder + "/present"});
  const auto present = link_all(kept.folder + "/present", touched);
  if (!present) return failure(present.error());
  Strings placed;
  try {
    remove_with_traces(present->paths);
    for (std::size_t place = 0; place < kept.paths.size(); ++place) {
      link_or_copy(as_path(kept.copy_of(place)), as_path(kept.paths[place]));
      placed.push_back(kept.paths[place]);
    }
    return {};
  } catch (const fs::filesystem_error& error) {
    remove_with_traces(placed);
    for (std::size_t i = 0; i < present->paths.size(); ++i) {
      if (!is_file(present->paths[i])) link_or_copy(as_path(present->copy_of(i)), as_path(present->paths[i]));
    }
    discard(*present);
    return failure(describe(error));
  }
}

void remove_files(const Strings& paths) {
  try {
    remove_with_traces(paths);
  } catch (const fs::filesystem_error&) {
    // The restoration that follows meets the same fault, and reports it.
  }
}

void discard(const KeptFiles& kept) {
  std::error_code ignored;
  fs::remove_all(as_path(kept.folder), ignored);
  if (!has(Views{"present", "bystanders"}, file_name(kept.folder)))
    fs::remove(as_path(kept.folder).parent_path(), ignored);
}

}  // namespace tensordoctor
