#pragma once

#include "cli/commands/commands.hpp"
#include "cli/commands/fix/undo_record.hpp"
#include "cli/render/plan.hpp"

namespace tensordoctor {

struct Applied {
  enum class Status { declined, applied, undone };

  ExitCode code = exit_clear;
  Status status = Status::declined;
  std::string undo_file;
  std::string report;  // of the check that followed, in the options' format
};

constexpr auto names_of(Applied::Status /*status*/) { return std::array{"declined", "applied", "undone"}; }

// Keeps aside what the cure will replace. From then on, an interruption leaves us time to take it back.
Result<UndoRecord> prepare_changes(const Cure& cure, const Snapshot& snapshot);

// Runs the cure's steps, and notes in the record what they did.
Result<void> make_changes(const Cure& cure, UndoRecord& record, const Snapshot& snapshot);

// Asks, saves how to undo, runs the steps, and checks again with real imports. The cure gains the edits of
// the project that the user accepts.
Result<Applied> apply_cure(Cure& cure, Observation before, const Options& options,
                           const Catalogue& catalogue);

}  // namespace tensordoctor
