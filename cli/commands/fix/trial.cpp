#include "cli/commands/fix/trial.hpp"

#include "cli/commands/users_command.hpp"
#include "probes/host/interruption.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

bool is_logged_fault(const Finding& finding) { return finding.logged && finding.severity != Severity::note; }

// Null if the output has none.
const Failure* last_traceback(const Verdict& verdict) {
  const auto last = std::find_if(verdict.failures.rbegin(), verdict.failures.rend(),
                                 [](const Failure& raised) { return !raised.frames.empty(); });
  return last == verdict.failures.rend() ? nullptr : &*last;
}

// The import name of the package that raised it. Empty if none did.
std::string raising_module(const Verdict& verdict) {
  const Failure* raised = last_traceback(verdict);
  return raised == nullptr ? "" : std::string(cut(raised->frames.back().module, ".").first);
}

std::vector<std::size_t> own_lines(const Verdict& verdict) {
  std::vector<std::size_t> lines;
  const Failure* raised = last_traceback(verdict);
  for (const auto& frame : raised == nullptr ? std::vector<Frame>{} : raised->frames) {
    const auto line = parse_number(frame.line_number);
    if (line && frame.place == Frame::Place::own_code && !frame.path.starts_with("<frozen"))
      lines.push_back(*line);
  }
  return lines;
}

// The outermost file of the user's own in the traceback. Empty if there is none.
std::string entry_file(const Verdict& verdict) {
  const Failure* raised = last_traceback(verdict);
  for (const auto& frame : raised == nullptr ? std::vector<Frame>{} : raised->frames) {
    if (frame.place == Frame::Place::own_code && frame.path.ends_with(".py") &&
        real_host()->exists(frame.path))
      return real_host()->short_path(frame.path);
  }
  return "";
}

// Its source shows the faults that lie behind the first, and whether a plan's wheels would cure them.
void read_entry_file(Trial& trial, const WatchedCommand& watched, Options options,
                     const Catalogue& catalogue) {
  const std::string file = entry_file(trial.verdict);
  if (file.empty() || !options.code_paths.empty() || options.quick || trial.passed()) return;
  options.code_paths = {file};
  auto observed = observe_after(watched, options, catalogue);
  if (!observed || !obstacle_in(observed->snapshot).empty()) return;
  observed->fix_options = trial.observed.fix_options;
  trial.observed = std::move(*observed);
  trial.verdict = verdict_on(trial.observed, catalogue, options.policy);
}

}  // namespace

bool Trial::passed() const {
  return end == CommandOutcome::End::exited && code == 0 &&
         std::ranges::none_of(verdict.findings, [](const Finding& finding) {
           return finding.logged && finding.reaches(Severity::error);
         });
}

std::string Trial::error() const {
  if (passed()) return "";
  if (const Failure* raised = last_traceback(verdict)) return raised->line;
  for (const auto& finding : verdict.findings) {
    if (finding.logged && finding.severity != Severity::note) return finding.logged->line;
  }
  if (timed_out()) return "";
  return (end == CommandOutcome::End::exited ? "exit status " : "signal ") + std::to_string(code);
}

// Versions, times and addresses differ from run to run.
bool Trial::fails_like(const Trial& other) const {
  const auto gist = [](const Trial& trial) {
    std::string text = raising_module(trial.verdict) + " " + std::string(cut(trial.error(), "0x").first);
    std::erase_if(text, is_digit);
    return text;
  };
  return timed_out() == other.timed_out() && gist(*this) == gist(other);
}

// The source may show what the same import would meet next. If the output explains nothing, any error may be
// the cause.
bool Trial::is_held_up_by(const Finding& finding) const {
  const auto is_next_in_import = [&](const Finding& met) {
    return is_logged_fault(met) && finding.from_source && !finding.chain.empty() && !met.chain.empty() &&
           (finding.chain.front().package.empty()
                ? finding.chain.front() == met.chain.front()
                : finding.chain.front().origin.source == met.chain.front().origin.source);
  };
  if (std::ranges::any_of(verdict.findings, is_logged_fault))
    return is_logged_fault(finding) || std::ranges::any_of(verdict.findings, is_next_in_import);
  return verdict.conclusion.unexplained && finding.severity == Severity::error;
}

bool Trial::meets_package_fault() const {
  return std::ranges::any_of(verdict.findings, [](const Finding& finding) {
    return is_logged_fault(finding) &&
           (finding.from_traceback || finding.from_source ||
            std::ranges::any_of(finding.fixes, [](const Fix& fix) { return !fix.packages().empty(); }));
  });
}

bool Trial::is_rid_of_faults(const Trial& earlier, const std::vector<Change>& changes) const {
  if (timed_out() || meets_package_fault() || !earlier.meets_package_fault()) return false;
  const std::string raiser = raising_module(verdict);
  return !verdict.conclusion.unexplained || std::ranges::none_of(changes, [&](const Change& change) {
    const Package* package = observed.snapshot.package(change.name);
    return package != nullptr && has(package->modules, raiser);
  });
}

bool Trial::gets_further_than(const Trial& earlier) const {
  const auto then = own_lines(earlier.verdict);
  const auto now = own_lines(verdict);
  const auto [old_line, new_line] = std::mismatch(then.begin(), then.end(), now.begin(), now.end());
  return !timed_out() && old_line != then.end() && new_line != now.end() && *new_line > *old_line;
}

std::chrono::milliseconds time_limit_of(const Options& options) {
  constexpr std::chrono::minutes usual{10};
  return options.timeout().value_or(usual);
}

Result<Trial> try_command(const Options& options, const Catalogue& catalogue) {
  if (was_interrupted()) return failure("interrupted");
  const auto watched = watch_command(as_the_shell_finds(options.command_line), true, time_limit_of(options));
  if (!watched) return failure("cannot run " + options.command_line.front() + ": " + watched.error().reason);
  if (was_interrupted()) return failure("interrupted");
  auto observed = observe_after(*watched, options, catalogue);
  if (was_interrupted()) return failure("interrupted");
  if (!observed) return failure(observed.error());
  Verdict verdict = verdict_on(*observed, catalogue, options.policy);
  Trial trial{watched->outcome.end, watched->outcome.code, std::move(*observed), std::move(verdict)};
  read_entry_file(trial, *watched, options, catalogue);
  return trial;
}

}  // namespace tensordoctor
