#pragma once

#include <string_view>

#include "base/text.hpp"
#include "facts/fact_names.hpp"

namespace tensordoctor {

// Null if no fact can have that name. Which variables are read is for the table variables to say.
const FactDefinition* find_fact_definition(std::string_view name);

// Whether this is a PACKAGE.NAME fact.
bool is_package_fact(std::string_view name);

// The facts that a misspelt name may have meant.
Strings fact_names_like(std::string_view name);

}  // namespace tensordoctor
