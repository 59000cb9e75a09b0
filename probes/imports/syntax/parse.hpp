#pragma once

#include <optional>
#include <string>

#include "base/result.hpp"
#include "probes/imports/syntax/tree.hpp"

namespace tensordoctor::python {

// A tree, or the offset at which the text stops being Python as we know it.
using Parsed = tl::expected<Tree, std::size_t>;

// A file's bytes as the parser takes them: no byte order mark, and "\n" at the end of each line.
std::string normalize_source(std::string bytes);

// The root is a group of statements, in which functions have no bodies.
Parsed parse_module(std::string_view text);

// For the text of a function's node. The root is that function, with its body and without its decorators.
Parsed parse_function(std::string_view text);

// What a piece of a string stands for. Nothing if that takes a table of Unicode names, or another encoding
// than UTF-8.
std::optional<std::string> decode_piece(const Node& piece);

}  // namespace tensordoctor::python
