#pragma once

#include "rules/engine/attribution/what_is_missing.hpp"

namespace tensordoctor {

// The findings for failures that no rule explains.

Finding finding_for_lack(const Environment& environment, const LackFinder& finder, const Lack& lack);

// `package` is the one that was running, if that is known.
Finding crash_finding(const Environment& environment, const Failure& failure, const std::string& package);

// Importing the asker failed, inside the provider if there is one.
Finding import_failure_finding(const Environment& environment, const Lack& parties);

}  // namespace tensordoctor
