// What the binaries were built for, against what is here.

#include <fmt/core.h>

#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {
namespace {

// Machine code also runs on later minors of its major, and PTX on every later GPU. An "a" ties either to one.
bool runs_on(std::string_view architecture, std::uint64_t capability) {
  auto [kind, rest] = cut(architecture, "_");
  const std::uint64_t built_for = parse_number(consume_while(rest, is_digit)).value_or(0);
  if (rest == "a") return built_for == capability;
  return built_for <= capability &&
         (built_for / 10 == capability / 10 || (kind == "compute" && rest.empty()));
}

}  // namespace

void check_numpy_abi(const Environment& environment, std::vector<Finding>& findings) {
  const Package* numpy = environment.package("numpy");
  if (numpy == nullptr || Version::parse(numpy->version) < Version::parse("2.dev0")) return;
  for (const auto& [name, package] : environment.snapshot().packages) {
    const Fact& abi = environment.snapshot().fact(fact::numpy_abi.of(name));
    if (abi.text() != "1") continue;
    Finding finding = begin_check(environment, "extension-built-for-numpy-1");
    // A package that does not require NumPy, or that was seen to import, needs it only for some features.
    if (!package.needs("numpy") || environment.fact(fact::import_test.of(name)).text() == "ok")
      finding.severity = Severity::warning;
    finding.title = fmt::format("{} was built for NumPy 1, but NumPy is {}", package.label(), numpy->version);
    finding.subjects = {name, "numpy"};
    finding.evidence = {{abi.origin.source + " has NumPy 1's loading code", ""}};
    finding.expected_error = "numpy.core.multiarray failed to import";
    finding.fixes = {{.install = {{name, ">" + std::string(cut(package.version, "+").first)}}},
                     {.install = {{"numpy", "<2"}}}};
    findings.push_back(std::move(finding));
  }
}

void check_gpu_architectures(const Environment& environment, std::vector<Finding>& findings) {
  const Fact& built = environment.snapshot().fact(fact::architectures.of("torch"));
  const Package* torch = environment.package("torch");
  if (torch == nullptr || !built.is_known()) return;
  Strings unsupported;
  bool any_supported = false;
  for (const auto& text : environment.snapshot().fact(fact::gpu_compute_capability).values) {
    const auto capability = parse_number(replace_all(text, ".", ""));
    const bool runs = !capability || std::any_of(built.values.begin(), built.values.end(),
                                                 [&](const std::string& architecture) {
                                                   return runs_on(architecture, *capability);
                                                 });
    any_supported = any_supported || runs;
    if (!runs) add_once(unsupported, text);
  }
  // The tables describe official builds, and the binary describes this one.
  std::erase_if(findings, [&](const Finding& finding) {
    return unsupported.empty() && any_supported && finding.status == Status::predicted &&
           has(Views{"gpu-too-new-for-torch", "gpu-too-old-for-torch"}, finding.rule);
  });
  if (unsupported.empty()) return;
  Finding finding = begin_check(environment, "gpu-architecture-not-compiled");
  if (any_supported) finding.severity = Severity::warning;
  finding.title = fmt::format("{} has no code for a GPU of compute capability {}", torch->label(),
                              join_in_prose(unsupported));
  finding.subjects = {torch->name, "gpu"};
  finding.evidence = {{"it has " + join(built.values, " "), built.origin}};
  finding.expected_error = "no kernel image is available";
  finding.fixes = {
      {.advice = "Install a build of torch for a CUDA that knows this GPU; pytorch.org gives the command."}};
  findings.push_back(std::move(finding));
}

}  // namespace tensordoctor
