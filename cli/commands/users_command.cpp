#include "cli/commands/users_command.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/pattern.hpp"
#include "facts/logs/plain_log.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

constexpr int exit_by_signal = 128;

// The command itself if it is a Python, or the one on its script's first line; else empty.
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

// Behind `env`, `sh -c` or `uv run`: the environment that a traceback passes through, or a Python among the
// arguments.
std::string environment_behind(const Strings& words, const std::vector<Log>& logs) {
  static const Pattern site(R"(^(.+?)[/\\](?:lib(?:64)?/[^/]+|Lib)[/\\]site-packages[/\\])");
  const auto host = real_host();
  for (const auto& log : logs) {
    for (const auto& raised : find_failures(log).failures) {
      for (const auto& frame : raised.frames) {
        const Views found = site.match(frame.path);
        std::string prefix(found.empty() ? "" : found[1]);
        if (!prefix.empty() && (host->exists(prefix + "/pyvenv.cfg") || host->exists(prefix + "/conda-meta")))
          return prefix;
      }
    }
  }
  for (const auto& word : words) {
    if (names_a_folder(word) && host->is_program(word) && interpreter_of(word) == word) return word;
  }
  return "";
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
  const bool names_python = !options.python.empty();
  std::vector<Log> logs = logs_of(watched);
  if (options.python.empty()) options.python = interpreter_of(options.command_line.front());
  if (options.python.empty()) options.python = environment_behind(options.command_line, logs);
  auto observed = observe_here(options, catalogue);
  if (!observed) return observed;
  observed->logs = std::move(logs);
  if (!names_python) options.python.clear();
  observed->fix_options = fix_options_for(options);
  if (watched.has_gap) {
    observed->snapshot.add_problem(
        Problem::Kind::limit, fmt::format("the command's output between its first {} KiB and its last {} MiB",
                                          kept_head >> 10, kept_tail >> 20));
  }
  return observed;
}

}  // namespace tensordoctor
