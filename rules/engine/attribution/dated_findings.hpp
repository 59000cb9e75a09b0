#pragma once

#include "rules/engine/attribution/what_is_missing.hpp"

namespace tensordoctor {

// Says in which release the provider lost or gained what is needed, where it went, and which releases work.
// The finding is left as it is if the history of names does not know.
void add_history(const Environment& environment, const Lack& lack, Finding& finding);

// The nearest releases of the asker that can be imported with the provider as it is.
struct AskerMove {
  bool exists = false;
  std::optional<Fix> fix;  // if one of them can be installed on this Python
};

// Nothing if the history has not seen the installed release ask for it.
std::optional<AskerMove> move_asker(const Environment& environment, const Lack& lack, bool is_upwards);

}  // namespace tensordoctor
