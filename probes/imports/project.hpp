#pragma once

#include <set>

#include "facts/table.hpp"
#include "probes/host/file_system.hpp"

namespace tensordoctor::python {

// A script, a notebook or a module of the user's.
struct OwnFile {
  std::string path;       // absolute
  Strings folders;        // that come first on its import path
  std::string package;    // dotted; empty unless it is in one
  bool is_named = false;  // on the command line
  bool is_entry = false;  // as opposed to a part of a package, a test or an example, which may never be run
};

struct Project {
  std::vector<OwnFile> files;                // the entries first
  std::set<std::string, std::less<>> names;  // of its modules and folders, wherever they are
  Strings unreadable_folders;
  bool is_too_large = false;
};

// `paths` are absolute. Links to folders are not followed, and environments inside a folder are left out.
Project find_project(const FileSystem& file_system, const Strings& paths, const Table& words);

}  // namespace tensordoctor::python
