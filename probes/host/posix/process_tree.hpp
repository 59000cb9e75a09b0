#pragma once

#include <sys/types.h>

#include <chrono>
#include <vector>

#include "probes/host/python_process.hpp"

// These read /proc, and so find nothing on any system but Linux.

namespace tensordoctor {

std::vector<pid_t> children_of(pid_t process);

// Notes the interpreters among a process and its descendants. It only looks, so they cannot tell.
class PythonSpotter {
 public:
  // Does nothing if looking would take more than a small share of a processor.
  void look_under(pid_t process);

  // How long the next look can wait. A failing Python may live only 10 ms, most likely near the start.
  [[nodiscard]] int pause_ms() const;

  [[nodiscard]] const std::vector<PythonProcess>& seen() const { return seen_; }

 private:
  using Clock = std::chrono::steady_clock;

  void visit(pid_t process, pid_t python_above);
  void note(PythonProcess python);

  Clock::time_point start_ = Clock::now();
  Clock::time_point next_look_ = start_;
  std::vector<PythonProcess> seen_;
};

}  // namespace tensordoctor
