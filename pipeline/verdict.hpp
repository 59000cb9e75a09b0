#pragma once

#include "pipeline/observe.hpp"
#include "rules/engine/verdict/policy.hpp"

namespace tensordoctor {

// Judged by the rules alone, for each way to install it.
Verdict findings_in(const Observation& observed, const Catalogue& catalogue);

// Judged by the rules and then by the project's policy, with the conclusion.
Verdict verdict_on(const Observation& observed, const Catalogue& catalogue, const Policy& policy);

}  // namespace tensordoctor
