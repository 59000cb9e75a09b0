#pragma once

#include <string>

#include "probes/host/host.hpp"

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

  [[nodiscard]] std::string text() const { return head_ + (dropped_ ? "\n" : "") + tail_; }

 private:
  std::string head_;
  std::string tail_;
  bool dropped_ = false;
};

// Runs the user's command as if we were not there: it has our input, variables and signals, and its output
// goes on to ours, through a terminal of its own where ours is one (not on Windows). The outcome holds what
// was kept of that output.
HostResult<CommandOutcome> watch_command(Strings arguments, bool all_to_standard_error = false);

// Ends this process as the command ended.
[[noreturn]] void end_like(const CommandOutcome& outcome);

}  // namespace tensordoctor
