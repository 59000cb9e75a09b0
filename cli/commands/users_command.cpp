#include "cli/commands/users_command.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "facts/logs/plain_log.hpp"
#include "probes/host/changed_host.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"
#include "probes/python/locate.hpp"
#include "probes/python/python_that_ran.hpp"

namespace tensordoctor {
namespace {

constexpr int exit_by_signal = 128;

std::vector<Log> logs_of(const WatchedCommand& watched) {
  const CommandOutcome& outcome = watched.outcome;
  std::vector<Log> logs{plain_log({"stderr", strip_escapes(outcome.errors)}),
                        plain_log({"stdout", strip_escapes(outcome.output)})};
  if (outcome.succeeded() || outcome.end == CommandOutcome::End::timed_out) return logs;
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

// What `env`, a script or an activation set for the Python counts. Which environment is active stays as the
// user has it, since the commands that we print depend on that.
std::shared_ptr<const Host> host_of(const PythonProcess& process, const Options& options,
                                    const Catalogue& catalogue) {
  Variables changes;
  for (const auto& row : catalogue.table("variables").rows) {
    const std::string name(cell(&row, "key"));
    if (name == "VIRTUAL_ENV" || name.starts_with("CONDA_")) continue;
    const auto set = process.variables.find(name);
    changes[name] = set == process.variables.end() ? std::nullopt : std::optional(set->second);
  }
  const bool names_files = !options.code_paths.empty() || !options.probes.empty();
  return changed_host(real_host(), changes, names_files ? real_host()->working_folder() : process.folder);
}

bool is_beside(const std::string& named, const std::string& interpreter) {
  const auto found = locate_interpreter(*real_host(), named);
  return found && parent_path(found->path) == parent_path(interpreter);
}

}  // namespace

Strings as_the_shell_finds(Strings words) {
  const auto host = real_host();
  if (host->is_windows() && !names_a_folder(words.front()))
    words.front() = host->find_program({words.front()}).value_or(words.front());
  return words;
}

int fatal_signal(const CommandOutcome& outcome) {
  return outcome.end == CommandOutcome::End::signalled ? outcome.code : outcome.code - exit_by_signal;
}

Result<Observation> observe_after(const WatchedCommand& watched, Options options,
                                  const Catalogue& catalogue) {
  const Strings fix_options = fix_options_for(options);
  options.command_output = logs_of(watched);
  const PythonThatRan ran = find_python_that_ran(*real_host(), options.command_line, watched.pythons,
                                                 options.command_output, catalogue.table("launchers"));
  const bool is_checked =
      ran.process != nullptr && (options.python.empty() || is_beside(options.python, ran.interpreter));
  if (options.python.empty()) options.python_origin = "the command";
  if (options.python.empty() || is_checked) options.python = ran.interpreter;
  auto observed =
      observe_here(is_checked ? host_of(*ran.process, options, catalogue) : real_host(), options, catalogue);
  if (!observed) return observed;
  observed->fix_options = fix_options;
  if (is_checked) observed->snapshot.set(fact::python_ran, "command", "the running processes");
  if (!ran.vanished.empty())
    observed->snapshot.add_problem(
        Problem::Kind::failure,
        "the temporary environment that the command ran in, since " + ran.vanished + " is gone");
  if (watched.has_gap) {
    observed->snapshot.add_problem(
        Problem::Kind::limit, fmt::format("the command's output between its first {} KiB and its last {} MiB",
                                          kept_head >> 10, kept_tail >> 20));
  }
  return observed;
}

}  // namespace tensordoctor
