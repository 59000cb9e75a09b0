#pragma once

#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// Only `rules test` needs the rules' examples, which take time to unpack.
enum class Examples { without, with };

std::string_view builtin_image();

// Adds the built-in history of each package for which the catalogue has none.
Catalogue with_builtin_history(Catalogue catalogue);

// The rules and tables that were compiled into this program.
Catalogue builtin_catalogue(Examples examples = Examples::without);

}  // namespace tensordoctor
