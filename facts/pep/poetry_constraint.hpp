#pragma once

#include <string>
#include <string_view>

namespace tensordoctor {

// "^1.2 || 3.0" as a Range's text. Empty if it admits anything, or is not understood.
std::string range_from_poetry(std::string_view constraint);

}  // namespace tensordoctor
