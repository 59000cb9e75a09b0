#pragma once

#include "facts/table.hpp"

namespace tensordoctor {

// The compiled files that using a package opens, as patterns under its site folder.
struct LoadRoute {
  Strings names;      // of the package, and of those that stand in for it
  std::string after;  // the route whose process it joins
  Strings global;     // opened with RTLD_GLOBAL
  Strings entries;
  Strings optional;        // the import goes on without these
  std::string rescues_in;  // a source file that names the NVIDIA libraries which it preloads if need be
  std::string rescues_anyway_if;  // text in that file which shows that it preloads them without need
};

std::vector<LoadRoute> load_routes(const Tables& tables);

}  // namespace tensordoctor
