#pragma once

#include <vector>

#include "facts/resolver_request.hpp"
#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// The environment as it would be after the changes. What was read from a replaced package's files is unknown.
Snapshot project_changes(const Environment& environment, const std::vector<Change>& changes, bool by_conda);

// What two lists of changes come to, one after the other.
std::vector<Change> followed_by(std::vector<Change> first, const std::vector<Change>& second);

// The distribution that a change is to. conda has names of its own for some.
std::string distribution_in(const Change& change, const Catalogue& catalogue, bool by_conda);

// How a change would swap the build variant in use, such as CUDA for CPU. Empty if it would not.
std::string variant_fault(const Change& change, const Environment& environment, bool by_conda);

}  // namespace tensordoctor
