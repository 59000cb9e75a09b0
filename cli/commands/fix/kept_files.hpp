#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "base/result.hpp"
#include "base/text.hpp"

namespace tensordoctor {

// Files as they were before a change. Each is kept in `folder` under its place in `paths`, as a hard link
// where the file system allows.
struct KeptFiles {
  std::string folder;
  Strings paths;

  [[nodiscard]] std::string copy_of(std::size_t place) const { return folder + "/" + std::to_string(place); }
};

// Keeps those of `paths` that exist, in a new folder. On failure nothing is left behind.
Result<KeptFiles> keep_files(const std::string& folder, const Strings& paths);

// Hard links to files that an installer has no plan to touch. It may all the same, as when two packages ship
// one path. None is copied, since that could be many gigabytes.
KeptFiles link_bystanders(const std::string& folder, const Strings& paths);

// Adds to `kept` the bystanders that have been replaced or removed since.
Result<void> adopt_changed(const KeptFiles& bystanders, KeptFiles& kept);

// Adds to `kept` the copies in `more`, but for the paths in `left_out`.
Result<void> keep_also(const KeptFiles& more, const std::set<std::string>& left_out, KeptFiles& kept);

// Removes `removed`, and puts back the kept files. On failure everything is as it was.
Result<void> swap_files(const Strings& removed, const KeptFiles& kept);

// With their bytecode and emptied folders, as far as it can.
void remove_files(const Strings& paths);

// Also removes the folder above, if that is then empty.
void discard(const KeptFiles& kept);

// A link counts as itself, even if it dangles.
bool is_file(const std::string& path);

// The earliest time if there is no such file, or it is a link.
std::filesystem::file_time_type modified_at(const std::string& path);

}  // namespace tensordoctor
