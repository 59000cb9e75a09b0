#include "probes/running_lane.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <mutex>

namespace tensordoctor {

struct RunningLane::Progress {
  std::shared_ptr<const Host> host;
  ProbeOptions options;
  Lane lane;

  std::mutex mutex;
  std::condition_variable ended;
  std::size_t finished = 0;
  Snapshot so_far;

  void run(Snapshot snapshot) {
    for (const auto& probe : lane) {
      try {
        probe.observe(*host, options, snapshot);
      } catch (const std::exception& error) {
        snapshot.add_problem(Problem::Kind::failure,
                             fmt::format("the {} probe failed: {}", probe.name, error.what()));
      }
      const std::lock_guard lock(mutex);
      // A copy is what is left if a later probe hangs.
      if (++finished == lane.size()) {
        std::swap(so_far, snapshot);
        ended.notify_one();
      } else {
        so_far = snapshot;
      }
    }
  }
};

RunningLane::RunningLane(const std::shared_ptr<const Host>& host, const ProbeOptions& options, Lane lane,
                         Snapshot start)
    : progress_(std::make_shared<Progress>()) {
  progress_->host = host;
  progress_->options = options;
  progress_->lane = std::move(lane);
  const auto run = [progress = progress_, first = std::make_shared<Snapshot>(std::move(start))] {
    progress->run(std::move(*first));
  };
  try {
    thread_ = std::thread(run);
  } catch (const std::system_error&) {
    // Login nodes limit threads and address space.
    run();
  }
}

Snapshot RunningLane::finish(std::chrono::steady_clock::time_point deadline) {
  Progress& progress = *progress_;
  std::unique_lock lock(progress.mutex);
  const bool has_ended =
      progress.ended.wait_until(lock, deadline, [&] { return progress.finished == progress.lane.size(); });
  Snapshot snapshot = std::exchange(progress.so_far, {});
  if (has_ended) {
    if (thread_.joinable()) thread_.join();
    return snapshot;
  }
  snapshot.add_problem(
      Problem::Kind::failure,
      fmt::format("the {} probe did not finish in {:g} s", progress.lane[progress.finished].name,
                  std::chrono::duration<double>(progress.options.total_deadline).count()));
  return snapshot;
}

}  // namespace tensordoctor
