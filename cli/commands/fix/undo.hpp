#pragma once

#include "cli/commands/commands.hpp"
#include "cli/commands/fix/undo_record.hpp"
#include "cli/render/report.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

struct StepFailure {
  std::string reason;
  bool was_interrupted = false;
};

using StepResult = tl::expected<void, StepFailure>;

inline StepResult as_step_result(const Result<void>& result) {
  return result.map_error([](const std::string& reason) { return StepFailure{reason}; });
}

// Runs them in turn, with their output on standard error, until one fails.
StepResult run_steps(const std::vector<Step>& steps);

// The environment as it is now, without logs or real imports.
Result<Observation> observe_again(Options options, const Catalogue& catalogue, const std::string& python);

// Shows what it will do, and does it whole or not at all. False if the user says no.
Result<bool> undo(const UndoRecord& record, const Options& options, const Catalogue& catalogue, bool ask);

// Takes back a change that failed half way, and says how things stand.
std::string roll_back(const std::string& reason, const UndoRecord& record, const Options& options,
                      const Catalogue& catalogue);

// "tensordoctor fix --undo FILE".
std::string undo_command(const UndoRecord& record, const Report& report);

}  // namespace tensordoctor
