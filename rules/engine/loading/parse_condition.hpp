#pragma once

#include "base/node.hpp"
#include "rules/engine/language/rule.hpp"
#include "rules/engine/loading/checked_names.hpp"

namespace tensordoctor {

// A list of conditions that must all hold. Throws SourceError.
Condition parse_conditions(const Node& list, const RuleScope& scope);

}  // namespace tensordoctor
