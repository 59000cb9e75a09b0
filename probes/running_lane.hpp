#pragma once

#include <thread>

#include "probes/probes.hpp"

namespace tensordoctor {

// A lane on a thread of its own, which outlives this if it is stuck on a dead network mount.
class RunningLane {
 public:
  RunningLane(const std::shared_ptr<const Host>& host, const ProbeOptions& options, Lane lane,
              Snapshot start = {});

  RunningLane(RunningLane&&) = default;
  RunningLane& operator=(RunningLane&&) = delete;
  ~RunningLane() {
    if (thread_.joinable()) thread_.detach();
  }

  // Call it once. A probe that throws, or has not finished by then, becomes one of the Snapshot's problems.
  Snapshot finish(std::chrono::steady_clock::time_point deadline);

 private:
  struct Progress;
  std::shared_ptr<Progress> progress_;
  std::thread thread_;
};

}  // namespace tensordoctor
