#pragma once

#include <filesystem>
#include <string>

#include "facts/result.hpp"
#include "facts/text.hpp"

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

// Removes `removed`, and puts back the kept files at these places. On failure everything is as it was.
Result<void> swap_files(const Strings& removed, const KeptFiles& kept,
                        const std::vector<std::size_t>& places);

// Also removes the folder above, if that is then empty.
void discard(const KeptFiles& kept);

// A link counts as itself, even if it dangles.
bool is_file(const std::string& path);

// The earliest time if there is no such file, or it is a link.
std::filesystem::file_time_type modified_at(const std::string& path);

}  // namespace tensordoctor
