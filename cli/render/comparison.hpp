#pragma once

#include <string>
#include <vector>

#include "cli/render/report.hpp"
#include "rules/engine/verdict/comparison.hpp"

namespace tensordoctor {

// Inputs with no known difference between them, and how they differ from the first group.
struct Group {
  Strings inputs;
  Comparison comparison;
};

std::string render_groups_text(const std::vector<Group>& groups, const TextStyle& style);
std::string render_groups_json(const std::vector<Group>& groups);

}  // namespace tensordoctor
