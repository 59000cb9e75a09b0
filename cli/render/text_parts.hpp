#pragma once

#include "cli/render/details.hpp"

namespace tensordoctor {

// Wraps the text in a terminal's colour code, if the style has colour.
std::string paint(std::string_view code, const std::string& text, const TextStyle& style);

// Labels in one column and their texts in another.
std::string details_text(const std::vector<Detail>& details, std::size_t indent, const TextStyle& style);

// The line with its severity, title and id, and under that the details.
std::string finding_text(const Finding& finding, const std::vector<Detail>& details, const TextStyle& style);

}  // namespace tensordoctor
