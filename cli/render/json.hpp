#pragma once

#include "cli/render/report.hpp"
#include "facts/json.hpp"

namespace tensordoctor {

// The verdict, and what goes with it.
void add_conclusion(Json& document, const Report& report);

Json finding_to_json(const Finding& finding, const Report& report);

}  // namespace tensordoctor
