#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace tensordoctor {

using Json = nlohmann::ordered_json;

// Refuses nesting that would overflow the stack of whatever walks the result.
Result<Json> parse_json(std::string_view text);

// Indented, with bytes that are not UTF-8 replaced.
std::string json_text(const Json& value);

std::string json_line(const Json& value);

// For other programs' documents: empty unless the pointer leads to a value of that kind.
std::string text_in(const Json& document, const char* pointer);
Json list_in(const Json& document, const char* pointer);

}  // namespace tensordoctor
