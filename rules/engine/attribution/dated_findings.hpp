#pragma once

#include "rules/engine/attribution/what_is_missing.hpp"

namespace tensordoctor {

// Says in which release the provider lost or gained what is needed, where it went, and which releases work.
// The finding is left as it is if the history of names does not know.
void add_history(const Environment& environment, const Lack& lack, Finding& finding);

}  // namespace tensordoctor
