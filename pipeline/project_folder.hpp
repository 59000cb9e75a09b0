#pragma once

#include <functional>
#include <set>

#include "probes/host/host.hpp"
#include "probes/readers/readers.hpp"

namespace tensordoctor {

// What one file gives when it is read by itself.
struct FileSurvey {
  std::set<std::string> packages;
  Strings opened;  // the other files that it led to
  bool is_whole = true;
  bool has_several_ways = false;
};

struct FolderOptions {
  bool names_extras = false;
  std::function<Result<Log>(const std::string& path)> open;
  std::function<FileSurvey(const Log& file)> survey;
};

// Finds the files by which the project in this folder is installed, and which of them go together.
Result<ProjectFolder> find_project_files(const Host& host, const std::string& folder,
                                         const FolderOptions& options);

}  // namespace tensordoctor
