#pragma once

#include "base/json.hpp"
#include "cli/render/report.hpp"

// The JSON of --brief, for readers that pay for each byte. A key that the full JSON has too keeps its meaning
// and its type.

namespace tensordoctor {

std::string render_brief(const Report& report);

// Takes the whole JSON of a plan.
std::string render_brief_plan(Json plan);

}  // namespace tensordoctor
