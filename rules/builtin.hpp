#pragma once

#include "rules/engine/catalogue.hpp"

namespace tensordoctor {

// Only `rules test` needs the rules' examples, which take time to unpack.
enum class Examples { without, with };

// The rules and tables that were compiled into this program.
Catalogue builtin_catalogue(Examples examples = Examples::without);

}  // namespace tensordoctor
