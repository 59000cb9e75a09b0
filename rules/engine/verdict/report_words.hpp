#pragma once

// What a report's own words add to the choice of rules.

#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// Fills `named_subjects` of the likely findings: a package counts by its name, or by a class in api-owners.
void note_named_subjects(const Environment& environment, const std::vector<Log>& logs,
                         std::vector<Finding>& findings);

// Some faults raise nothing, and are only complained of. Where nothing was raised or found, a complaint makes
// a rule with that symptom likely, if its packages and system are known to fit.
void apply_complaints(const Environment& environment, const std::vector<Log>& logs, Verdict& verdict);

}  // namespace tensordoctor
