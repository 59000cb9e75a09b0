#pragma once

#include "cli/observe.hpp"
#include "cli/options.hpp"
#include "cli/streams.hpp"
#include "facts/result.hpp"
#include "rules/judge.hpp"

namespace tensordoctor {

// A failure is printed by the caller, and means that we could not check.
using CommandFunction = Result<ExitCode>(const Options&, const Catalogue&);

CommandFunction run_check, run_report, run_diff, run_facts, run_fix, run_undo, run_explain;
CommandFunction run_rules_list, run_rules_test, run_rules_build, run_rules_update;

// Starts the command before anything of ours can fail, and ends as it did.
[[noreturn]] void run_command(const Options& options);

// Adds those that `rules update` installed.
Result<Catalogue> add_installed_packs(Catalogue catalogue);

// Judged by the rules and then by the project's policy, with the conclusion.
Verdict verdict_on(const Observation& observed, const Catalogue& catalogue, const Options& options);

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
