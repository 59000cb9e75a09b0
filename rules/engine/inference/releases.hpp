#pragma once

#include <string>
#include <vector>

#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// What the tables in rules/generated say of a package's past.

struct Series {
  Version version;  // such as 2.4
  std::string day;  // of its first release
};

// The oldest first; empty for a package that the table lacks.
std::vector<Series> series_of(const Catalogue& catalogue, std::string_view package);

// The releases whose wheels' metadata we have, with that filled in, and whose version has this start. The
// oldest first.
std::vector<Package> declared_releases(const Catalogue& catalogue, const std::string& package,
                                       std::string_view start = "");

// Gives the package the requirements that all the releases which it may be have in common.
void add_declared_requirements(const Catalogue& catalogue, Package& package);

}  // namespace tensordoctor
