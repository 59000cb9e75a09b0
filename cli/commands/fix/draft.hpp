#pragma once

#include "cli/commands/fix/declared_packages.hpp"
#include "cli/render/plan.hpp"

namespace tensordoctor {

// What a project's tool turned out to need, beyond plain bounds.
struct DraftOptions {
  std::string python;         // the oldest for which the cure is to hold
  ByName<Version> locked_at;  // versions that its lock chose in place of the plan's
};

// The edits that write a cure into a project.
struct Draft {
  ProjectEdit edit;
  Strings edited;   // packages
  Strings remarks;  // on what is left to the user
};

Draft draft_edits(const DeclaredPackages& declared, const Cure& cure, const DraftOptions& options = {});

}  // namespace tensordoctor
