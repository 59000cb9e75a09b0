#include <fmt/core.h>

#include <csignal>
#include <cstdlib>

#include "base/encoding.hpp"
#include "base/pattern.hpp"
#include "cli/commands/commands.hpp"
#include "cli/configuration.hpp"
#include "cli/output.hpp"
#include "facts/logs/plain_log.hpp"
#include "pipeline/observe.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"
#include "probes/host/watch.hpp"
#include "rules/engine/loading/builtin.hpp"

namespace tensordoctor {
namespace {

// As shells have it.
constexpr int exit_cannot_run = 126;
constexpr int exit_not_found = 127;
constexpr int exit_by_signal = 128;

// The command itself if it is a Python, or the one on its script's first line; else empty, for the one on
// PATH.
std::string interpreter_of(const std::string& command) {
  static const Pattern python(R"((?:^|[/\\])(?:python|pypy)[\d.]*t?(?:\.exe)?$)");
  static const Pattern shebang(R"(^#! ?(/\S*/(?:python|pypy)[\d.]*t?)\s)");
  const auto host = real_host();
  std::string path = names_a_folder(command) ? command : host->find_program({command}).value_or("");
  if (python.found_in(path)) return path;
  const std::string script = host->text_of(path);
  const Views found = shebang.match(script);
  return found.empty() ? "" : std::string(found[1]);
}

// Windows would look beside this program and in the working folder before PATH.
Strings as_the_shell_finds(Strings words) {
  const auto host = real_host();
  if (host->is_windows() && !names_a_folder(words.front()))
    words.front() = host->find_program({words.front()}).value_or(words.front());
  return words;
}

// A shell between us and the program reports its death as a status.
int fatal_signal(const CommandOutcome& outcome) {
  return outcome.end == CommandOutcome::End::signalled ? outcome.code : outcome.code - exit_by_signal;
}

std::vector<Log> logs_of(const WatchedCommand& watched) {
  const CommandOutcome& outcome = watched.outcome;
  std::vector<Log> logs{plain_log({"stderr", strip_escapes(outcome.errors)}),
                        plain_log({"stdout", strip_escapes(outcome.output)})};
  if (outcome.succeeded()) return logs;
  // The shell's own words, which rules know from pasted logs.
  if (const std::string words = describe_signal(fatal_signal(outcome)); !words.empty()) {
    logs.push_back({"exit", words});
  } else {
    const bool has_exited = outcome.end == CommandOutcome::End::exited;
    logs.push_back(
        {"exit", (has_exited ? "The command exited with status " : "The command was ended by signal ") +
                     std::to_string(outcome.code)});
  }
  return logs;
}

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
  const auto catalogue = configure_or_do_without(options);
  if (auto spared = spare_inputs(options); !spared) return spared;
  if (options.python.empty()) options.python = interpreter_of(options.command_line.front());
  auto observed = observe_here(options, catalogue);
  if (!observed) return failure(observed.error());
  observed->logs = logs_of(watched);
  if (watched.has_gap) {
    observed->snapshot.add_problem(
        Problem::Kind::limit, fmt::format("the command's output between its first {} KiB and its last {} MiB",
                                          kept_head >> 10, kept_tail >> 20));
  }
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
