#pragma once

#include "facts/pep/requirement.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

// What the index has, in wheels that this Python can install.
struct WheelOffer {
  bool meets_requirement = false;
  std::string nearest;   // the next release after those asked for, or else the last before; empty if none
  bool is_pure = false;  // some release has a wheel for every platform, so a build needs no compiler
};

// Asks pip or uv, which build nothing for this.
WheelOffer wheel_offer(const Host& host, const Installer& installer, const Requirement& requirement);

}  // namespace tensordoctor
