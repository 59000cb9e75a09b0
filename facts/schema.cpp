#include "facts/schema.hpp"

#include <array>
#include <set>
#include <span>

namespace tensordoctor {
namespace {

constexpr FactDefinition variable_definition{"env.NAME", "An environment variable"};
constexpr FactDefinition external_definition{"ext.NAME", "A fact from an outside probe", 1};
constexpr FactDefinition conda_definition{"conda.NAME", "The version of a conda package", 1};

const FactDefinition* find_named(std::span<const FactDefinition> definitions, std::string_view name) {
  for (const auto& definition : definitions) {
    if (definition.name == name) return &definition;
  }
  return nullptr;
}

bool is_machine_group(std::string_view group) {
  static const auto groups = [] {
    std::set<std::string_view> names{"env", "ext", "conda"};
    for (const auto& fact : machine_facts) names.insert(cut(fact.name, ".").first);
    return names;
  }();
  return groups.contains(group);
}

}  // namespace

bool is_package_fact(std::string_view name) {
  return contains(name, ".") && !is_machine_group(cut(name, ".").first);
}

const FactDefinition* find_fact_definition(std::string_view name) {
  const auto [group, member] = cut(name, ".");
  if (member.empty()) return nullptr;
  if (group == "env") return &variable_definition;
  if (group == "ext") return &external_definition;
  if (group == "conda") return &conda_definition;
  return is_machine_group(group) ? find_named(machine_facts, name) : find_named(package_facts, member);
}

Strings fact_names_like(std::string_view name) {
  Strings names;
  for (const auto& definition : machine_facts) names.emplace_back(definition.name);
  if (!is_package_fact(name)) return names;
  for (const auto& definition : package_facts) {
    names.push_back(std::string(cut(name, ".").first).append(".").append(definition.name));
  }
  return names;
}

}  // namespace tensordoctor
