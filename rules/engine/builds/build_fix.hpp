#pragma once

#include "rules/engine/language/environment.hpp"
#include "rules/engine/language/rule.hpp"

// The tables of builds, for findings about the wrong one.

namespace tensordoctor {

// Turns a fix that names a `build` into the install of the one that suits the machine, keeping the release if
// it can. Where the tables know of none better than the installed one, only the advice is left.
Fix with_build_chosen(const Fix& fix, const Environment& environment);

// Where NVIDIA's driver or GPU is known, states the CUDA that a plain install of each listed release would be
// built for. Returns those packages.
Strings assume_default_builds(Snapshot& requirements, const Catalogue& catalogue);

}  // namespace tensordoctor
