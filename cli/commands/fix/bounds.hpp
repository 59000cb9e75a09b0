#pragma once

#include <string>

#include "facts/pep/range.hpp"

namespace tensordoctor {

// A package's move, for which a project needs a new range.
struct VersionMove {
  std::optional<Version> before;
  Version after;
  Range wanted = Range::everything();  // by the rules
  bool is_framework = false;
};

// A specifier that admits the new version and not the old. It keeps what it can of the declared range, and
// has a floor and a ceiling where that had them.
std::string bound_for(const VersionMove& move, const Range& declared);

bool admits(const Range& range, const Version& version);

}  // namespace tensordoctor
