#pragma once

#include "probes/installers/managed_project.hpp"

namespace tensordoctor {

// What a project's lock is to follow.
struct Relock {
  Strings edited;               // the packages whose ranges changed
  std::vector<Change> changes;  // of the plan
  std::string marker;           // if the changes hold only for some Pythons
};

// The command that brings the lock up to date, moves no more than it must, and installs nothing. There is
// none if it would have nothing to do.
std::vector<Step> steps_to_relock(const Host& host, const ManagedProject& project, const Relock& relock);

// The text of the lock after those steps, on a copy of the project in which some files hold `texts`.
// The error is the tool's complaint.
Result<std::string> relock_a_copy(const Host& host, const Snapshot& snapshot, const ManagedProject& project,
                                  const ByName<std::string>& texts, const Relock& relock);

// Fails if the lock moves an installed package that the changes leave alone. The tool resolves anew, for
// every platform.
Result<void> check_lock_follows(const std::string& before, const std::string& after,
                                const std::vector<Change>& changes, const Snapshot& snapshot);

}  // namespace tensordoctor
