#pragma once

#include <vector>

#include "facts/pep/requirement.hpp"
#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// One requirement that certainly applies.
struct Demand {
  const Package* requirer;
  Requirement requirement;
  // The package whose need this is: the requirer, or the one that asked for the requirer's extra.
  const Package* origin;
};

// By the name of the package that is needed. Extras count when another package asks for them.
ByName<std::vector<Demand>> collect_demands(const Environment& environment);

// The distribution that answers a requirement: opencv-python will do for opencv-python-headless.
const Package* find_dependency(const Environment& environment, std::string_view name);

}  // namespace tensordoctor
