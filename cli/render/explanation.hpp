#pragma once

#include <string>

#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// All that a rule says, for a person.
std::string render_explanation(const Rule& rule);

}  // namespace tensordoctor
