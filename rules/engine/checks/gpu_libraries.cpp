// The libraries that packages open only once they use a GPU.

#include "facts/gpu_routes.hpp"
#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {

void check_gpu_libraries(const Environment& environment, std::vector<Finding>& findings) {
  const Snapshot& snapshot = environment.snapshot();
  for (const auto& [package, route] : gpu_routes(snapshot, environment.catalogue().table("gpu-routes"))) {
    const Fact& missing = snapshot.fact(fact::missing_gpu_libraries.of(package->name));
    const bool is_rocm = snapshot.value(fact::build.of(package->name)) == "rocm";
    if (!missing.is_known() || !has(snapshot.fact(fact::gpu_vendor).values, is_rocm ? "amd" : "nvidia"))
      continue;
    Finding finding = begin_check(environment, checks::gpu_library_missing::id);
    finding.title =
        Wording(environment, {{"package", package->label()}, {"libraries", join_in_prose(missing.values)}})(
            checks::gpu_library_missing::title);
    finding.subjects = {package->name, is_rocm ? "driver" : "cuda"};
    finding.evidence = {{"the file that opens them is " + missing.origin.source, ""}};
    const FactName toolkit = is_rocm ? fact::rocm_version : fact::cuda_version;
    if (const Fact& installed = snapshot.fact(toolkit); installed.is_known())
      finding.evidence.push_back({std::string(toolkit) + " is " + installed.text(), installed.origin});
    finding.expected_error = missing.values.front();
    Fix fix{.advice = std::string(cell(route, "advice"))};
    if (const std::string extra(cell(route, "extra")); !extra.empty())
      fix.install = {{package->name + "[" + extra + "]", "==" + package->version}};
    finding.fixes = {fix};
    findings.push_back(std::move(finding));
  }
}

}  // namespace tensordoctor
