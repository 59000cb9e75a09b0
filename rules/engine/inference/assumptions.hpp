#pragma once

#include <string_view>

#include "base/result.hpp"
#include "facts/snapshot.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

constexpr std::string_view assumed_origin = "assumed";

// Puts facts of the machines that an environment will run on in place of those observed here. Each is
// FACT=VALUE.
Result<void> assume_facts(Snapshot& snapshot, const Strings& assumptions, const Catalogue& catalogue);

}  // namespace tensordoctor
