#include "rules/engine/language/rule.hpp"

#include "rules/engine/language/placeholders.hpp"

namespace tensordoctor {

Strings Fix::packages() const {
  Strings names = remove;
  for (const auto& item : install) names.push_back(item.name());
  return names;
}

std::string Rule::general_title() const { return summary.empty() ? without_placeholders(title) : summary; }

}  // namespace tensordoctor
