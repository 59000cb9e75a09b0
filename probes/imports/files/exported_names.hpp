#pragma once

#include <set>

#include "probes/host/file_system.hpp"

namespace tensordoctor::python {

// The names that the modules under a folder export, for a lazy package that finds its names by reading its
// own files, as transformers does. It may hold too many, never too few.
class ExportedNames {
 public:
  explicit ExportedNames(const FileSystem& file_system) : file_system_(file_system) {}

  // Reads the whole folder at the first question about it.
  bool has(std::string_view folder, std::string_view name);

 private:
  const FileSystem& file_system_;
  ByName<std::set<std::string, std::less<>>> names_;
};

}  // namespace tensordoctor::python
