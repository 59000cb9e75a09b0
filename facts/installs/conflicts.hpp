#pragma once

#include "facts/installs/failed_install.hpp"

namespace tensordoctor {

struct FoundConflict {
  const InstallerMessage* need = nullptr;  // the user's, if either is
  const InstallerMessage* other = nullptr;
  bool holds_for_all_releases = false;  // of both askers that the installer mentioned
  Strings more_askers;
};

// Resolvers list every requirement that they looked at. This finds two that exclude each other.
std::optional<FoundConflict> find_conflict(InstallerMessages messages);

}  // namespace tensordoctor
