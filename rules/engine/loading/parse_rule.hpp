#pragma once

#include <functional>
#include <memory>

#include "base/node.hpp"
#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// These throw SourceError.
Rule parse_rule(const Node& document, const Tables& tables);
Example parse_example(const Node& node);
Table parse_table(const Node& document, const std::string& name);
bool needs_newer_engine(const Node& document);

}  // namespace tensordoctor
