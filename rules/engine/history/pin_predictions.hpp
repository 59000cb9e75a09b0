#pragma once

#include "facts/import_failure.hpp"
#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// The imports that must fail with these versions, where no source could be read. Their chains name packages
// and modules, but no files.
std::vector<ImportFailure> predict_from_pins(const Environment& environment);

}  // namespace tensordoctor
