#pragma once

#include "probes/installers/declarations.hpp"
#include "probes/installers/managed_project.hpp"

namespace tensordoctor {

// A file in which a project declares packages.
struct DeclaringFile {
  enum class Obstacle { none, compiled, hashes, encoding, outside };

  std::string path;
  std::string byte_order_mark;
  std::string text;  // what follows that
  std::vector<Declaration> entries;
  Obstacle obstacle = Obstacle::none;  // to editing it
  std::string compiled_by;             // the command, if its heading gives one
};

// What a project says of the packages in an environment.
struct ProjectFiles {
  std::vector<DeclaringFile> files;
  std::optional<ManagedProject> manager;  // whose lock must follow an edit
  bool has_dynamic_fields = false;
};

// Those of the project that the environment belongs to. Failing that, of the first of `folders` that has any.
ProjectFiles find_project_files(const Host& host, const Snapshot& snapshot, const Strings& folders);

// Those of a folder, or one file and what it includes.
Result<ProjectFiles> read_project_files(const Host& host, const std::string& path);

}  // namespace tensordoctor
