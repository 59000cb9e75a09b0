#pragma once

#include "base/json.hpp"
#include "cli/render/report.hpp"

namespace tensordoctor {

// The verdict, and what goes with it.
void add_conclusion(Json& document, const Report& report);

Json finding_to_json(const Finding& finding, const Report& report);

}  // namespace tensordoctor
