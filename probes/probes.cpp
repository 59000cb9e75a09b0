#include "probes/probes.hpp"

#include "probes/python/guess.hpp"
#include "probes/running_lane.hpp"

namespace tensordoctor {
namespace {

using Deadline = std::chrono::steady_clock::time_point;

struct PackageProbe {
  std::string name;
  PackageProbeFunction* observe;
};

// These run as one probe, because a lane copies its whole Snapshot after each probe.
void probe_installed(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  for (ProbeFunction* observe :
       {probe_conda, probe_packages, probe_conda_requests, probe_builds, probe_nvidia_wheels})
    observe(host, options, snapshot);
}

std::vector<Lane> machine_lanes() {
  return {
      {{"OS", probe_os},
       {"variables", probe_variables},
       {"CPU", probe_cpu},
       {"CUDA toolkit", probe_toolkits}},
      {{"NVIDIA", probe_nvidia}, {"AMD", probe_amd}, {"Intel", probe_intel}, {"Apple", probe_apple}},
      {{"compilers", probe_compilers}},
      {{"outside", probe_external}},
  };
}

// Adds what these probes find, each in a lane of its own.
Snapshot extended(Snapshot snapshot, const std::vector<PackageProbe>& probes,
                  const std::shared_ptr<const Host>& host, const ProbeOptions& options, Deadline deadline) {
  const auto known = std::make_shared<Snapshot>(std::move(snapshot));
  Snapshot found;
  {
    std::vector<RunningLane> lanes;
    lanes.reserve(probes.size());
    for (const auto& probe : probes) {
      const auto observe = [known, probe](const Host& same_host, const ProbeOptions& same_options,
                                          Snapshot& own) {
        probe.observe(same_host, same_options, *known, own);
      };
      lanes.emplace_back(host, options, Lane{{probe.name, observe}});
    }
    for (auto& lane : lanes) found.absorb(lane.finish(deadline));
  }
  // A probe that is stuck may read it yet.
  Snapshot whole = known.use_count() == 1 ? std::move(*known) : Snapshot(*known);
  whole.absorb(std::move(found));
  return whole;
}

Snapshot probe_site_folders(const Snapshot& python, const std::shared_ptr<const Host>& host,
                            const ProbeOptions& options, Deadline deadline) {
  RunningLane installed(host, options, {{"packages", probe_installed}}, site_layout_of(python));
  return extended(installed.finish(deadline),
                  {{"loader", probe_library_loading}, {"binary markers", probe_build_abi}}, host, options,
                  deadline);
}

// Python takes as long to start as its site folders take to read. So they are read meanwhile, on a guess of
// where they are, and again if Python says otherwise.
Snapshot probe_environment(const std::shared_ptr<const Host>& host, const ProbeOptions& options,
                           Deadline deadline) {
  RunningLane python(host, options, {{"Python", probe_python}, {"Visual C++ runtime", probe_vc_runtime}});
  const Snapshot guess = RunningLane(host, options, {{"Python", guess_python}}).finish(deadline);
  const bool has_guess = guess.fact(fact::python_path).is_known();
  Snapshot site = has_guess ? probe_site_folders(guess, host, options, deadline) : Snapshot{};

  Snapshot snapshot = python.finish(deadline);
  if (!has_guess || !same_site_folders(*host, guess, snapshot))
    site = probe_site_folders(snapshot, host, options, deadline);
  snapshot.absorb(std::move(site));
  return snapshot;
}

}  // namespace

Snapshot run_probes(const std::shared_ptr<const Host>& host, const ProbeOptions& options) {
  const auto deadline = std::chrono::steady_clock::now() + options.total_deadline;
  std::vector<RunningLane> lanes;
  for (auto& lane : machine_lanes()) lanes.emplace_back(host, options, std::move(lane));
  Snapshot snapshot = probe_environment(host, options, deadline);
  // The simulation of imports needs to know the system.
  snapshot.absorb(lanes.front().finish(deadline));
  snapshot = extended(std::move(snapshot), {{"shadows", probe_shadows}, {"imports", probe_imports}}, host,
                      options, deadline);
  for (std::size_t i = 1; i < lanes.size(); ++i) snapshot.absorb(lanes[i].finish(deadline));
  return snapshot;
}

}  // namespace tensordoctor
