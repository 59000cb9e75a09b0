#pragma once

#include "probes/readers/docker/image.hpp"
#include "probes/readers/docker/instructions.hpp"

namespace tensordoctor::docker {

struct Stage {
  std::string name;  // in lower case; its number if it has none
  Image image;
  bool is_used = false;  // by a later stage
};

// Each stage as its last instruction leaves it, with every ARG at its default. Throws SourceError.
std::vector<Stage> follow_stages(const std::vector<Instruction>& instructions, const Project& project);

}  // namespace tensordoctor::docker
