#pragma once

#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// The placeholder for the version or range that a line of the log asks for: a signature's group `wanted`.
constexpr std::string_view logged_range_name = "log.wanted";

bool needs_logged_range(const Fix& fix);

// The fix with that filled in. Nothing if it needs a range that the line does not give.
std::optional<Fix> with_logged_range(Fix fix, const Rule& rule, std::string_view line);

}  // namespace tensordoctor
