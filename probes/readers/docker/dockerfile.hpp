#pragma once

#include "probes/readers/project/project.hpp"

namespace tensordoctor {

// Claims what the last stage holds. Returns false, having claimed nothing, if the text is no Dockerfile.
// Throws SourceError. `input` is the text before it was unwrapped for `project`, which a script's lines may
// not survive.
bool read_dockerfile(const Log& input, const Project& project);

}  // namespace tensordoctor
