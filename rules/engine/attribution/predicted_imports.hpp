#pragma once

#include "facts/logs/traceback.hpp"
#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Reports the Snapshot's import failures. Each goes through the rules' signatures as a log's line would,
// joins a finding about the same fault if there is one, and is confirmed by the same exception among
// `logged`.
void report_import_failures(const Environment& environment, const std::vector<Failure>& logged,
                            std::vector<Finding>& findings);

}  // namespace tensordoctor
