#pragma once

#include <functional>

#include "cli/observe.hpp"
#include "cli/redaction/redactor.hpp"
#include "rules/judge.hpp"

namespace tensordoctor {

Identity own_identity();

// A redactor that knows the user and host names in these logs and variables.
Redactor redactor_for(const Observation& observation, const Verdict& verdict, const Catalogue& catalogue,
                      Audience audience);

void redact(Snapshot& snapshot, const Redactor& redactor);
void redact(Finding& finding, const Redactor& redactor);

// Redacts every text that a report can show. It comes after judging, which needs the real paths.
void redact(Observation& observation, Verdict& verdict, const Catalogue& catalogue, Audience audience);

}  // namespace tensordoctor
