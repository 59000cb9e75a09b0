#pragma once

#include "cli/commands/fix/declared_packages.hpp"
#include "cli/commands/fix/undo_record.hpp"
#include "cli/render/plan.hpp"

namespace tensordoctor {

// The packages that the project does not let a plan move, each with the reason.
ByName<std::string> packages_held_by(const std::optional<ManagedProject>& project);

using CureSearch = std::function<Cure(const Goal&, PinsHeld)>;

// A cure within all of the project's ranges, if there is one. Otherwise those of the packages at fault give
// way. It comes with the edits that keep the project's next install from undoing it. If the project's tool
// refuses them, one other cure is tried.
Cure find_lasting_cure(const DeclaredPackages& declared, const Goal& goal, const Options& options,
                       const CureSearch& search);

// Once the user has agreed to a plan: asks about the edits that it only offers.
void ask_about_edits(Cure& cure, const Options& options);

// Writes the edits that are planned, and notes them in the record. Fails if a file has changed since it was
// read.
Result<void> write_edits(const ProjectEdit& edit, UndoRecord& record);

}  // namespace tensordoctor
