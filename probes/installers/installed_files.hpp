#pragma once

#include <string>
#include <vector>

#include "facts/snapshot.hpp"
#include "probes/host/file_system.hpp"

namespace tensordoctor {

// One installed copy of a package, as its installer recorded it.
struct InstalledCopy {
  std::string version;
  std::string url;     // where it came from, if not from an index
  std::string record;  // the file that lists the others, and is written last
  Strings files;       // its own metadata last
};

// As opposed to one that the environment only sees, through PYTHONPATH or its base Python.
bool is_own_package(const Snapshot& snapshot, const Package& package);

// The environment's own copies of a distribution, or its conda package of that name.
std::vector<InstalledCopy> installed_copies(const FileSystem& file_system, const Snapshot& snapshot,
                                            const std::string& name, bool by_conda);

// Every file under a folder, or the file itself.
Strings files_under(const FileSystem& file_system, const std::string& path);

// Where a package came from if not from an index, as pip and uv take it after "NAME @". Else empty.
std::string direct_url_of(const FileSystem& file_system, const Package& package);

}  // namespace tensordoctor
