#pragma once

#include <string>
#include <string_view>

#include "rules/engine/catalogue.hpp"

namespace tensordoctor {

// The built-in rules and tables as they lie in memory, without examples, so that a run parses and checks none
// of them. It is only ever read by the build that wrote it, and so is no stored format.
std::string write_image(const Catalogue& catalogue);

// The image must outlive the catalogue.
Catalogue read_image(std::string_view image);

}  // namespace tensordoctor
