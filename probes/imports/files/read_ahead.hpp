#pragma once

#include "facts/snapshot.hpp"
#include "probes/imports/files/source_files.hpp"

namespace tensordoctor::python {

class ReadAhead {
 public:
  ReadAhead(const FileSystem& file_system, const Snapshot& /*snapshot*/) : file_system_(file_system) {}
  ParsedSource take(const std::string& path, const std::string& /*name*/) {
    return read_and_parse(file_system_, path);
  }

 private:
  const FileSystem& file_system_;
};

}  // namespace tensordoctor::python
