#pragma once

#include <string>
#include <string_view>

#include "base/node.hpp"
#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// What the names in one rule may refer to.
struct RuleScope {
  const Tables& tables;
  const Table& variables;
  bool is_checked_already = false;  // it is from a pack, which was checked when it was installed
  std::vector<Lookup> lookups;
};

// Each throws SourceError, marking `part` within the node's text.

[[noreturn]] void reject_part(const Node& node, std::string_view part, const std::string& message,
                              const std::string& hint = "");

// A fact's name as it is, or a package's name normalised.
std::string checked_subject(const Node& node, std::string_view name, const RuleScope& scope);

// The node's text, once every placeholder in it is known to name something.
std::string checked_template(const Node& node, const RuleScope& scope);

}  // namespace tensordoctor
