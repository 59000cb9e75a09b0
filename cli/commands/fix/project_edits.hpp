#pragma once

#include "cli/render/plan.hpp"
#include "probes/installers/managed_project.hpp"

namespace tensordoctor {

// The packages that the project does not let a plan move, each with the reason.
ByName<std::string> packages_held_by(const std::optional<ManagedProject>& project);

// Adds to the cure what keeps the project's next install from undoing it.
void add_project_edits(Cure& cure, const Snapshot& snapshot, const std::optional<ManagedProject>& project);

}  // namespace tensordoctor
