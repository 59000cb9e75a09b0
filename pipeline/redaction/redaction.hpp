#pragma once

#include <functional>

#include "pipeline/observe.hpp"
#include "pipeline/redaction/redactor.hpp"
#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// A redactor that knows the user and host names in these logs and variables.
Redactor redactor_for(const Observation& observation, const Verdict& verdict, const Catalogue& catalogue,
                      Audience audience);

void redact(Snapshot& snapshot, const Redactor& redactor);
void redact(Finding& finding, const Redactor& redactor);

// Redacts every text that a report can show. It comes after judging, which needs the real paths.
void redact(Observation& observation, Verdict& verdict, const Catalogue& catalogue, Audience audience);

}  // namespace tensordoctor
