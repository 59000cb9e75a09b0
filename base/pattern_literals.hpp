#pragma once

#include <string_view>

namespace tensordoctor {

// False only if `text` lacks the literal parts that a valid RE2 expression needs, in their order.
// This is far quicker than compiling the expression.
bool holds_literals_of(std::string_view expression, std::string_view text);

}  // namespace tensordoctor
