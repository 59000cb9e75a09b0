#pragma once

#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/project/project.hpp"

namespace tensordoctor {

// Claims each way to install it, or the one that the target's extras name. False if it declares nothing.
// Throws SourceError.
bool read_manifest(Manifest manifest, Project& project);

// setup.cfg, setup.py, or a script with inline metadata. As the functions in project.hpp.
bool read_python_manifest(const Log& file, Project& project);

}  // namespace tensordoctor
