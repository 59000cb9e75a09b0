#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

const Rule* Catalogue::rule(std::string_view id) const {
  const std::vector<Rule>& all = rules.get();
  const auto found = std::find_if(all.begin(), all.end(), [&](const Rule& rule) { return rule.id == id; });
  return found == all.end() ? nullptr : &*found;
}

std::string describe_unknown_rule(const Catalogue& catalogue, const std::string& id) {
  Strings ids;
  for (const auto& rule : catalogue.rules.get()) ids.push_back(rule.id);
  const auto nearest = nearest_word(id, ids);
  return "no rule is named '" + id + "'. " + (nearest ? "Did you mean '" + *nearest + "'? " : "") +
         "'tensordoctor rules list' lists them all.";
}

}  // namespace tensordoctor
