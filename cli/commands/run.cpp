#include <csignal>
#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/commands/users_command.hpp"
#include "cli/configuration.hpp"
#include "cli/output.hpp"
#include "pipeline/observe.hpp"
#include "probes/host/interruption.hpp"
#include "probes/host/services.hpp"
#include "probes/host/watch.hpp"
#include "rules/engine/loading/builtin.hpp"

namespace tensordoctor {
namespace {

// As shells have it.
constexpr int exit_cannot_run = 126;
constexpr int exit_not_found = 127;

// A faulty configuration is named, and the command is diagnosed without it.
Catalogue configure_or_do_without(Options& options) {
  const Options as_typed = options;
  auto catalogue = configure(options);
  if (catalogue) return std::move(*catalogue);
  print_to_stderr(catalogue.error() + "\n");
  options = as_typed;
  return builtin_catalogue();
}

Result<void> diagnose(Options options, const WatchedCommand& watched) {
  const CommandOutcome& outcome = watched.outcome;
  if (is_request_to_stop(fatal_signal(outcome))) return {};
  resume_work();
  const auto catalogue = configure_or_do_without(options);
  if (auto spared = spare_inputs(options); !spared) return spared;
  auto observed = observe_after(watched, options, catalogue);
  if (!observed) return failure(observed.error());
  Verdict verdict = verdict_on(*observed, catalogue, options.policy);
  const bool logged_known_error = std::any_of(
      verdict.findings.begin(), verdict.findings.end(),
      [](const Finding& finding) { return finding.logged && finding.severity != Severity::note; });
  if (!options.output.empty())
    return write_output(options.output, render_report(*observed, catalogue, verdict, options, false));
  if (outcome.succeeded() && !logged_known_error) return {};
  // Standard output is the command's.
  print_to_stderr((options.format == Format::text ? "\ntensordoctor:\n" : "") +
                  render_report(*observed, catalogue, verdict, options, takes_colour(stderr)));
  return {};
}

}  // namespace

void run_command(const Options& options) {
  auto watched = watch_command(as_the_shell_finds(options.command_line));
  if (!watched) {
    print_error("cannot run " + options.command_line.front() + ": " + watched.error().reason);
    std::exit(watched.error().not_found ? exit_not_found : exit_cannot_run);
  }
  CommandOutcome ending{watched->outcome.end, watched->outcome.code};
  // The command wrote to our pipe, and so never learnt that its output was lost.
  if (!watched->write_error.empty() && ending.succeeded()) ending.code = 1;
  keep_outcome_through_faults(ending);
  if (!watched->write_error.empty())
    print_error("the command's output could not be written: " + watched->write_error);
  try {
    if (const auto diagnosed = diagnose(options, *watched); !diagnosed) print_error(diagnosed.error());
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  end_like(ending);
}

}  // namespace tensordoctor
