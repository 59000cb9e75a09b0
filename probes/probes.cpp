#include "probes/probes.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace tensordoctor {
namespace {

// Shared with the lane's thread, which outlives the run if it is stuck on a dead network mount.
struct LaneProgress {
  std::mutex mutex;
  std::condition_variable advanced;
  std::size_t finished = 0;
  Snapshot snapshot;
};

void run_lane(const Host& host, const ProbeOptions& options, const Lane& lane, LaneProgress& progress) {
  Snapshot snapshot;
  for (const auto& probe : lane) {
    try {
      probe.observe(host, options, snapshot);
    } catch (const std::exception& error) {
      snapshot.problems.push_back(fmt::format("the {} probe failed: {}", probe.name, error.what()));
    }
    const std::lock_guard lock(progress.mutex);
    // A copy is what is left if a later probe hangs. One with the packages is enough, and costly.
    if (&probe == &lane.back()) {
      std::swap(progress.snapshot, snapshot);
    } else if (progress.snapshot.packages.empty()) {
      progress.snapshot = snapshot;
    }
    ++progress.finished;
    progress.advanced.notify_one();
  }
}

}  // namespace

std::vector<Lane> standard_lanes() {
  return {
      {{"Python", probe_python},
       {"Visual C++ runtime", probe_vc_runtime},
       {"packages", probe_packages},
       {"conda", probe_conda},
       {"builds", probe_builds},
       {"NVIDIA wheels", probe_nvidia_wheels},
       {"shadows", probe_shadows},
       {"loader", probe_imports},
       {"binary markers", probe_binary_markers}},
      {{"OS", probe_os},
       {"variables", probe_variables},
       {"CPU", probe_cpu},
       {"CUDA toolkit", probe_toolkits}},
      {{"NVIDIA", probe_nvidia}, {"AMD", probe_amd}, {"Apple", probe_apple}},
      {{"compilers", probe_compilers}},
      {{"outside", probe_outside}},
  };
}

Snapshot run_probes(const std::shared_ptr<const Host>& host, const ProbeOptions& options,
                    const std::vector<Lane>& lanes) {
  const auto deadline = std::chrono::steady_clock::now() + options.total_deadline;
  std::vector<std::shared_ptr<LaneProgress>> progress;
  std::vector<std::thread> threads;
  for (const auto& lane : lanes) {
    progress.push_back(std::make_shared<LaneProgress>());
    threads.emplace_back(
        [host, options, lane, own = progress.back()] { run_lane(*host, options, lane, *own); });
  }

  Snapshot snapshot;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    LaneProgress& lane = *progress[i];
    std::unique_lock lock(lane.mutex);
    const bool finished =
        lane.advanced.wait_until(lock, deadline, [&] { return lane.finished == lanes[i].size(); });
    snapshot.absorb(std::move(lane.snapshot));
    if (finished) {
      threads[i].join();
    } else {
      snapshot.problems.push_back(fmt::format("the {} probe did not finish in {:g} s",
                                              lanes[i][lane.finished].name,
                                              std::chrono::duration<double>(options.total_deadline).count()));
      threads[i].detach();
    }
  }
  return snapshot;
}

}  // namespace tensordoctor
