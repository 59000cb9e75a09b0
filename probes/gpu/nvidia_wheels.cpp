#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

// "nvidia-cudnn-cu12" gives "nvidia-cudnn". Most CUDA 13 wheels have no such suffix.
std::string_view without_cuda_suffix(std::string_view name) {
  const auto at = name.rfind("-cu");
  return at != std::string_view::npos && parse_number(name.substr(at + 3)) ? name.substr(0, at) : name;
}

Fact wheel_version(const Snapshot& snapshot, std::string_view library) {
  Strings labels;
  Fact fact = snapshot.packages_complete ? Fact::absent("the package list")
                                         : Fact::unknown("the package list is incomplete");
  for (const auto& [name, package] : snapshot.packages) {
    if (without_cuda_suffix(name) != library) continue;
    labels.push_back(package.label());
    fact = Fact::of(package.version, package.origin);
  }
  return labels.size() > 1 ? Fact::unknown("there are several: " + join_in_prose(labels)) : fact;
}

}  // namespace

void probe_nvidia_wheels(const Host& /*host*/, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  record_nvidia_wheels(snapshot);
}

void record_nvidia_wheels(Snapshot& snapshot) {
  Strings wheels;
  for (const auto& [name, package] : snapshot.packages) {
    if (name.starts_with("nvidia-")) wheels.push_back(package.label());
  }
  if (snapshot.packages_complete) {
    snapshot.set(fact::cuda_wheels,
                 wheels.empty() ? Fact::absent("the package list") : Fact::list(wheels, "the package list"));
  }
  snapshot.set(fact::cuda_wheel, wheel_version(snapshot, "nvidia-cuda-runtime"));
  snapshot.set(fact::cudnn_wheel, wheel_version(snapshot, "nvidia-cudnn"));
  snapshot.set(fact::nccl_wheel, wheel_version(snapshot, "nvidia-nccl"));
}

}  // namespace tensordoctor
