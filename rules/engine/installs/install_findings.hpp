#pragma once

#include "facts/logs/log.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// Explains the installs that the logs show to have failed. A rule that matched one of their lines learns
// which package it was about, or gives way where the installer stated the real constraint.
void report_failed_installs(const Environment& environment, const std::vector<Log>& logs,
                            std::vector<Finding>& findings);

}  // namespace tensordoctor
