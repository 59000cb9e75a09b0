#pragma once

#include "cli/commands/commands.hpp"
#include "facts/resolver_request.hpp"

namespace tensordoctor {

// One run of the user's command, diagnosed.
struct Trial {
  CommandOutcome::End end = CommandOutcome::End::exited;
  int code = 0;
  Observation observed;
  Verdict verdict;

  [[nodiscard]] bool timed_out() const { return end == CommandOutcome::End::timed_out; }
  // It ended well, and logged no known error.
  [[nodiscard]] bool passed() const;
  // The line that says best how it failed.
  [[nodiscard]] std::string error() const;
  [[nodiscard]] bool fails_like(const Trial& other) const;

  // Whether a cure of this finding might let the command go further.
  [[nodiscard]] bool is_held_up_by(const Finding& finding) const;
  // Whether its output shows a fault that other packages might cure.
  [[nodiscard]] bool meets_package_fault() const;

  // Whether the changes between the two cured a fault, and what is left is no matter of packages.
  [[nodiscard]] bool is_rid_of_faults(const Trial& earlier, const std::vector<Change>& changes) const;
  // Whether it fails at a later line of the user's own code.
  [[nodiscard]] bool gets_further_than(const Trial& earlier) const;
};

std::chrono::milliseconds time_limit_of(const Options& options);

// Its output goes to standard error.
Result<Trial> try_command(const Options& options, const Catalogue& catalogue);

}  // namespace tensordoctor
