#include "rules/engine/loading/parse_condition.hpp"

#include <array>

#include "facts/schema.hpp"
#include "rules/engine/language/placeholders.hpp"
#include "rules/engine/loading/checked_names.hpp"

namespace tensordoctor {
namespace {

void check_range_operand(const Node& node, const FactDefinition* fact, const Condition& condition) {
  const std::string& operand = condition.operand;
  if (fact != nullptr && fact->parts == 0) {
    reject_part(node, operand, "'" + condition.subject + "' is not a version or a number",
                "Compare it with 'is', 'has' or 'contains'.");
  }
  // A placeholder at the start stands for a whole range, which only the table knows.
  if (operand.starts_with("{row.")) return;
  const auto sample =
      Range::parse(fill_placeholders(operand, [](const Placeholder&) { return "1.0"; }).value_or(""));
  if (!sample) {
    reject_part(node, operand, "'" + operand + "' is not a condition",
                "Write a range such as '>=2.1,<2.4' or '==2.3.*', or use is, has, lacks or contains.");
  }
  if (sample->empty() && !contains(operand, "{")) reject_part(node, operand, "no version is " + operand);
}

void check_word_operand(const Node& node, const FactDefinition* fact, const Condition& condition) {
  using Kind = Condition::Kind;
  if (condition.operand.empty()) node.reject("a value is missing at the end of this condition");
  if (fact == nullptr) {
    reject_part(node, condition.subject,
                "a package is compared with a range, such as '" + condition.subject + " ==2.3.*'");
  }
  if (condition.subject.starts_with("ext.") || condition.kind == Kind::contains) return;
  if ((condition.kind != Kind::is) != (fact->shape == FactShape::list)) {
    node.reject(fact->shape == FactShape::list
                    ? "'" + condition.subject + "' is a list; use 'has' or 'lacks'"
                    : "'" + condition.subject + "' is not a list; use 'is' or 'contains'");
  }
  if (fact->choices.empty() || contains(condition.operand, "{")) return;
  for (const auto value : split(condition.operand, '|')) {
    if (!has(split(fact->choices, '|'), trim(value))) {
      reject_part(node, trim(value),
                  "'" + condition.subject + "' is never '" + std::string(trim(value)) + "'",
                  "It is one of: " + replace_all(fact->choices, "|", ", ") + ".");
    }
  }
}

Condition parse_line(const Node& node, const RuleScope& scope) {
  using Kind = Condition::Kind;
  Condition condition{.kind = Kind::present, .text = checked_template(node, scope)};
  std::string_view rest = condition.text;
  if (consume(rest, "no ")) condition.kind = Kind::absent;
  rest = trim(rest);
  const auto name = consume_while(rest, is_name_character);
  if (name.empty()) node.reject("a condition starts with a package or a fact");
  condition.subject = checked_subject(node, name, scope);
  rest = trim(rest);
  if (rest.empty()) return condition;
  if (condition.kind == Kind::absent)
    reject_part(node, rest, "'no' takes only a name", "To negate a comparison, put it under 'not:'.");

  const FactDefinition* fact = find_fact_definition(condition.subject);
  const auto [word, operand] = cut(rest, " ");
  constexpr std::array<std::pair<std::string_view, Kind>, 4> verbs{
      {{"is", Kind::is}, {"has", Kind::has}, {"lacks", Kind::lacks}, {"contains", Kind::contains}}};
  for (const auto& [verb, kind] : verbs) {
    if (word != verb) continue;
    condition.kind = kind;
    condition.operand = trim(operand);
    check_word_operand(node, fact, condition);
    return condition;
  }
  condition.kind = Kind::range;
  condition.operand = rest;
  check_range_operand(node, fact, condition);
  return condition;
}

Condition parse_group(const Node& node, const RuleScope& scope) {
  node.allow_keys({"any", "all", "not"});
  if (node.entries().size() != 1) node.reject("a group has exactly one of 'any', 'all' and 'not'");
  const Node& list = node.entries().front();
  Condition group = parse_conditions(list, scope);
  group.text = list.key;
  if (list.key == "any") group.kind = Condition::Kind::any;
  if (list.key == "not") group.kind = Condition::Kind::none;
  return group;
}

}  // namespace

Condition parse_conditions(const Node& list, const RuleScope& scope) {
  Condition group;
  if (list.items().empty()) list.reject("'" + list.key + "' has no conditions");
  for (const auto& item : list.items()) {
    group.terms.push_back(item.kind == Node::Kind::map ? parse_group(item, scope) : parse_line(item, scope));
  }
  return group;
}

}  // namespace tensordoctor
