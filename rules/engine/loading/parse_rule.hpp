#pragma once

#include <functional>
#include <memory>

#include "base/node.hpp"
#include "rules/engine/language/rule.hpp"
#include "rules/engine/loading/checked_names.hpp"

namespace tensordoctor {

// These throw SourceError.
Rule parse_rule(const Node& document, RuleScope scope);
Example parse_example(const Node& node, const RuleScope& scope);
bool needs_newer_engine(const Node& document);

}  // namespace tensordoctor
