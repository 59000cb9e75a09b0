#pragma once

#include "cli/commands/commands.hpp"
#include "cli/commands/fix/undo_record.hpp"
#include "cli/render/report.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

// Runs them in turn, with their output on standard error, until one fails.
Result<void> run_steps(const std::vector<Step>& steps);

// The environment as it is now, without logs or real imports.
Result<Observation> observe_again(Options options, const Catalogue& catalogue, const std::string& python);

// Shows what it will do, and does it whole or not at all. False if the user says no.
Result<bool> undo(const UndoRecord& record, const Options& options, const Catalogue& catalogue, bool ask);

// Undoes without a word, also after an interruption.
Result<void> take_back(const UndoRecord& record, Options options, const Catalogue& catalogue);

// Takes back a change that failed half way, and says how things stand.
std::string roll_back(const std::string& reason, const UndoRecord& record, const Options& options,
                      const Catalogue& catalogue);

// "tensordoctor fix --undo FILE".
std::string undo_command(const UndoRecord& record, const Report& report);

}  // namespace tensordoctor
