#pragma once

#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// What is wrong with a rule's examples and fixes; nothing if they all pass.
Strings test_rule(const Rule& rule, const Catalogue& catalogue);

}  // namespace tensordoctor
