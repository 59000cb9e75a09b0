#include "probes/probes.hpp"

#include "probes/python/guess.hpp"
#include "probes/running_lane.hpp"

namespace tensordoctor {
namespace {

// These know of the interpreter only what same_site_folders compares.
Lane site_lane() {
  return {{"packages", probe_packages}, {"conda", probe_conda},
          {"builds", probe_builds},     {"NVIDIA wheels", probe_nvidia_wheels},
          {"loader", probe_imports},    {"binary markers", probe_binary_markers}};
}

// These see all that the Python probe and the site lane found.
Lane closing_lane() { return {{"Visual C++ runtime", probe_vc_runtime}, {"shadows", probe_shadows}}; }

std::vector<Lane> machine_lanes() {
  return {
      {{"OS", probe_os},
       {"variables", probe_variables},
       {"CPU", probe_cpu},
       {"CUDA toolkit", probe_toolkits}},
      {{"NVIDIA", probe_nvidia}, {"AMD", probe_amd}, {"Apple", probe_apple}},
      {{"compilers", probe_compilers}},
      {{"outside", probe_outside}},
  };
}

// Python takes as long to start as its site folders take to read. So they are read meanwhile, on a guess of
// where they are, and again if Python says otherwise.
Snapshot probe_environment(const std::shared_ptr<const Host>& host, const ProbeOptions& options,
                           std::chrono::steady_clock::time_point deadline) {
  RunningLane python(host, options, {{"Python", probe_python}});
  const Snapshot guess = RunningLane(host, options, {{"Python", guess_python}}).finish(deadline);
  std::optional<RunningLane> head_start;
  if (guess.fact("python.path").is_known()) head_start.emplace(host, options, site_lane(), guess);

  Snapshot snapshot = python.finish(deadline);
  Snapshot site = head_start ? head_start->finish(deadline) : Snapshot{};
  if (!head_start || !same_site_folders(*host, guess, snapshot)) {
    Snapshot facts_alone{.facts = snapshot.facts};
    site = RunningLane(host, options, site_lane(), std::move(facts_alone)).finish(deadline);
  }
  snapshot.absorb(std::move(site));
  // A copy of all that is known of the packages would cost more than these probes do.
  Snapshot closing{.facts = snapshot.facts};
  for (const auto& [name, package] : snapshot.packages)
    closing.packages[name] = {
        .name = name, .location = package.location, .editable = package.editable, .modules = package.modules};
  snapshot.absorb(RunningLane(host, options, closing_lane(), std::move(closing)).finish(deadline));
  return snapshot;
}

}  // namespace

Snapshot run_probes(const std::shared_ptr<const Host>& host, const ProbeOptions& options) {
  const auto deadline = std::chrono::steady_clock::now() + options.total_deadline;
  std::vector<RunningLane> lanes;
  for (auto& lane : machine_lanes()) lanes.emplace_back(host, options, std::move(lane));
  Snapshot snapshot = probe_environment(host, options, deadline);
  for (auto& lane : lanes) snapshot.absorb(lane.finish(deadline));
  return snapshot;
}

}  // namespace tensordoctor
