#pragma once

#include "base/result.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "pipeline/observe.hpp"
#include "pipeline/verdict.hpp"
#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

// A failure is printed by the caller, and means that we could not check.
using CommandFunction = Result<ExitCode>(const Options&, const Catalogue&);

CommandFunction run_check, run_report, run_diff, run_facts, run_fix, run_series, run_undo, run_explain;
CommandFunction run_rules_list, run_rules_test, run_rules_build, run_rules_update, run_mcp, run_plan;

// Starts the command before anything of ours can fail, and ends as it did.
[[noreturn]] void run_command(const Options& options);

// The pipeline's `observe`, on this machine.
Result<Observation> observe_here(const Options& options, const Catalogue& catalogue);
Result<Observation> observe_here(const std::shared_ptr<const Host>& host, const Options& options,
                                 const Catalogue& catalogue);

// The words after `tensordoctor fix` with which it sees what these options do.
Strings fix_options_for(const Options& options);

// Redacts both, and writes them in the format that the options ask for.
std::string render_report(Observation& observed, const Catalogue& catalogue, Verdict& verdict,
                          const Options& options, bool colour);

inline ExitCode exit_code_for(const Verdict& verdict, const Options& options) {
  const auto threshold = options.threshold();
  return threshold && verdict.reaches(*threshold) ? exit_findings : exit_clear;
}

inline Result<ExitCode> print_and_exit(const std::string& path, const std::string& text, ExitCode code) {
  return write_output(path, text).map([code] { return code; });
}

}  // namespace tensordoctor
