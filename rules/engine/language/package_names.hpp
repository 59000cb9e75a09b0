#pragma once

#include <set>
#include <string>
#include <string_view>

#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// Every package that a rule or a table names.
std::set<std::string, std::less<>> known_packages(const Catalogue& catalogue);

// The row of the table standard-modules for a module such as "asyncio.tasks". Null if no Python has had it,
// or if projects often give that name to their own code.
const Table::Row* standard_module(const Catalogue& catalogue, std::string_view module);

// The distribution that installs a module such as "google.protobuf.internal". Failing all else, its top name.
std::string distribution_of_module(const Environment& environment, std::string_view module);

}  // namespace tensordoctor
