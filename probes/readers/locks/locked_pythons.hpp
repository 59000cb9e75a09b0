#pragma once

#include "probes/readers/locks/lock.hpp"

namespace tensordoctor {

// A Python to read the lock for.
struct LockedPython {
  std::string label;    // "3.12", or "3.13+" for the last if later ones are allowed
  std::string version;  // the newest release that the lock allows, since markers ask for the full version
};

// The project's target's, if it has one. Else from the oldest that the lock allows to the newest that it
// tells apart.
std::vector<LockedPython> pythons_to_judge(const Lock& lock, const Project& project);

}  // namespace tensordoctor
