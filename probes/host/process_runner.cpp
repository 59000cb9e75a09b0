#include "probes/host/process_runner.hpp"

#include <fmt/core.h>

namespace tensordoctor {

std::string describe_failure(const Command& command, const HostResult<CommandOutcome>& outcome) {
  constexpr std::size_t longest_quote = 300;
  if (!outcome) return "could not be started: " + outcome.error().reason;
  switch (outcome->end) {
    case CommandOutcome::End::timed_out:
      return fmt::format("did not answer in {:g} s", std::chrono::duration<double>(command.deadline).count());
    case CommandOutcome::End::flooded:
      return fmt::format("printed more than {} MiB", command.largest_output >> 20);
    case CommandOutcome::End::signalled:
      return fmt::format("was killed by signal {}", outcome->code);
    case CommandOutcome::End::exited:
      break;
  }
  // Python ends a fatal error with a stack dump, so the last line is not always the cause.
  std::string_view cause;
  for (const auto line : split_lines(outcome->errors)) {
    if (!trim(line).empty() && (contains(line, "Error") || !contains(cause, "Error"))) cause = trim(line);
  }
  return fmt::format("exited with status {}{}{}", outcome->code, cause.empty() ? "" : ": ",
                     cause.substr(0, longest_quote));
}

}  // namespace tensordoctor
