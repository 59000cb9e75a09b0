#pragma once

#include <optional>
#include <unordered_map>

#include "probes/host/file_system.hpp"

namespace tensordoctor::python {

struct Location {
  enum class Kind {
    missing,
    unknown,  // an archive or an unreadable folder is in the way
    source,
    compiled,  // an extension, or bytecode without its source
    namespace_package,
  };
  Kind kind = Kind::missing;
  std::string file;
  std::string outline;  // a compiled module's source, or else the stub beside it
  Strings folders;      // a package's __path__
  std::string entry;    // the folder in which it was found
};

// Finds modules as Python's FileFinder does, from listings, so that case matters on every system.
class ModuleFinder {
 public:
  ModuleFinder(const FileSystem& file_system, Strings extension_suffixes)
      : file_system_(file_system), extension_suffixes_(std::move(extension_suffixes)) {}

  Location find(const Strings& folders, std::string_view name);

  // Whether a module or a folder of that name is anywhere under `folder`, down to this depth.
  bool is_under(const std::string& folder, std::string_view name, int depth);

 private:
  enum class State { folder, absent, opaque };
  struct Listing {
    State state = State::absent;
    Strings names;
    [[nodiscard]] bool has(const std::string& name) const {
      return std::binary_search(names.begin(), names.end(), name);
    }
  };

  const Listing& list(const std::string& folder);
  Location find_file(const std::string& folder, const std::string& name);

  const FileSystem& file_system_;
  Strings extension_suffixes_;
  std::unordered_map<std::string, Listing> listings_;
};

}  // namespace tensordoctor::python
