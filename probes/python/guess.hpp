#pragma once

#include "probes/probes.hpp"

namespace tensordoctor {

// What probe_python will most likely say of a venv or a conda environment, from its files. Nothing of any
// other.
ProbeFunction guess_python;

// Whether reading the site folders gives the same from the guess as from the interpreter's answer.
bool same_site_folders(const Host& host, const Snapshot& guess, const Snapshot& answer);

// The only facts of Python that the probes of its site folders may see. So they cannot come to depend on one
// that a guess lacks.
Snapshot site_layout_of(const Snapshot& python);

}  // namespace tensordoctor
