#pragma once

#include "base/node.hpp"
#include "facts/table.hpp"

namespace tensordoctor {

// Throws SourceError. In a table that the program reads, a column that misspells one of its own is an error.
// Any other is let through, for a rule to look up.
Table parse_table(const Node& document, const std::string& name, bool is_from_pack);

// The declared table that this name misspells. Empty if there is none.
std::string misspelt_table(const std::string& name);

}  // namespace tensordoctor
