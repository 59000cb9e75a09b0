#pragma once

#include <string>

#include "probes/host/host.hpp"
#include "probes/host/python_process.hpp"

namespace tensordoctor {

// Of each stream, this much of the start and of the end is kept.
constexpr std::size_t kept_head = std::size_t{256} << 10;
constexpr std::size_t kept_tail = std::size_t{1} << 20;

class KeptOutput {
 public:
  void add(std::string_view bytes) {
    (head_.size() < kept_head ? head_ : tail_) += bytes;
    if (tail_.size() < 2 * kept_tail) return;
    tail_.erase(0, tail_.size() - kept_tail);
    dropped_ = true;
  }

  void note_gap() { dropped_ = true; }
  [[nodiscard]] bool has_gap() const { return dropped_; }
  [[nodiscard]] std::string text() const { return head_ + (dropped_ ? "\n" : "") + tail_; }

 private:
  std::string head_;
  std::string tail_;
  bool dropped_ = false;
};

struct WatchedCommand {
  CommandOutcome
      outcome;  // with what was kept of its output; all in `errors` if both streams went to one place
  bool has_gap = false;                // the middle of a long output was not kept
  std::string write_error;             // why some of its output could not be passed on, if so
  std::vector<PythonProcess> pythons;  // that it was seen to start, in order; only Linux shows them
};

// Runs the user's command as if we were not there: it has our input, variables and signals, and its output
// goes where ours does. At the time limit it is killed.
HostResult<WatchedCommand> watch_command(Strings arguments, bool all_to_standard_error = false,
                                         std::optional<std::chrono::milliseconds> time_limit = std::nullopt);

// From now on, a crash of ours or a closed pipe ends this process as the command ended.
void keep_outcome_through_faults(const CommandOutcome& outcome);

// Ends this process as the command ended.
[[noreturn]] void end_like(const CommandOutcome& outcome);

}  // namespace tensordoctor
