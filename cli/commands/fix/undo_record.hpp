#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/commands/fix/file_edit.hpp"
#include "cli/commands/fix/kept_files.hpp"

namespace tensordoctor {

// Version 1 of the undo file kept no files, only the whole list of packages. Each `after` is the version to
// restore.
struct PackageList {
  std::string installer;  // pip or uv
  ByName<Change> packages;
  ByName<Change> conda_packages;
};

// What `fix --apply` changed in an environment, and what it takes to go back.
struct UndoRecord {
  std::string path;
  std::string python;
  std::string prefix;
  std::string constraints;  // of the plan that was applied
  std::vector<FileEdit> edits;

  std::vector<Change> changes;
  std::vector<Change> conda_changes;
  KeptFiles kept;
  std::optional<PackageList> list;  // in place of the changes and kept files
};

// A name for a new record and its folder of kept files. Names sort by time.
std::string new_record_name();

Result<void> save_record(const UndoRecord& record);
Result<UndoRecord> load_record(const std::string& path);
// For any environment, without a prefix.
std::optional<UndoRecord> latest_record_for(const std::optional<std::string>& prefix);

}  // namespace tensordoctor
