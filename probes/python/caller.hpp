#pragma once

#include "base/result.hpp"
#include "facts/snapshot.hpp"

namespace tensordoctor {

// What only a running Python program knows of itself. The wheel's module writes it, as JSON.
struct Caller {
  // An imported module whose file was written after the program had started.
  struct Module {
    std::string name;
    std::string version;       // its __version__, if none of its files spells that out any more
    bool is_replaced = false;  // for certain, after it was imported
  };

  Strings import_path;
  std::string error;  // a traceback
  std::vector<Module> modules;
};

Result<Caller> parse_caller(std::string_view text);

std::vector<StaleImport> stale_imports_of(const Caller& caller, const Snapshot& snapshot);

}  // namespace tensordoctor
