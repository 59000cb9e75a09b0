#pragma once

#include <span>
#include <string_view>

#include "base/text.hpp"

namespace tensordoctor {

enum class FactShape {
  single,
  list,     // asked with "has" and "lacks"
  per_gpu,  // one value for each GPU; a condition holds if it holds for any
};

struct FactDefinition {
  std::string_view name;
  std::string_view description;
  // For versions and numbers, how many parts make a value exact: Python "3.10" is a whole series.
  std::size_t parts = 0;
  FactShape shape = FactShape::single;
  std::string_view choices;  // the only values there are, with "|" between them
};

std::span<const FactDefinition> machine_facts();

// Facts that every package has, as PACKAGE.NAME.
std::span<const FactDefinition> package_facts();

// The only environment variables that are read. Never a prefix: "HF_" would admit HF_TOKEN.
std::span<const std::string_view> allowed_variables();

// Null if no fact can have that name.
const FactDefinition* find_fact_definition(std::string_view name);

// Whether this is a PACKAGE.NAME fact.
bool is_package_fact(std::string_view name);

// The facts that a misspelt name may have meant.
Strings fact_names_like(std::string_view name);

}  // namespace tensordoctor
