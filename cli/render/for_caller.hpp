#pragma once

#include "cli/render/report.hpp"

namespace tensordoctor {

// JSON for the wheel's Python module: the verdict and the findings, and the text report for it to print.
std::string render_for_caller(const Report& report, bool verbose);

}  // namespace tensordoctor
