// What the binaries were built for, against what is here.

#include "rules/engine/builds/build_fix.hpp"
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

// Jetson's machine code is a kind of its own. PTX is compiled for whatever GPU is there.
bool torch_code_runs(const Environment& environment, std::string_view architecture,
                     const std::string& capability) {
  const auto number = parse_number(replace_all(capability, ".", ""));
  if (!number) return true;
  if (!architecture.starts_with("sm_")) return runs_on(architecture, *number);
  const Table& jetsons = environment.catalogue().table("jetson-code");
  const auto plain = architecture.substr(0, architecture.find_last_of("0123456789") + 1);
  if (const Table::Row* jetson = jetsons.row(capability)) {
    const auto cuda = Version::parse(environment.fact(fact::cuda.of("torch")).text());
    return has(cell_items(jetson, "runs"), plain) ||
           (has(cell_items(jetson, "also_runs"), plain) &&
            (!cuda || cuda >= Version::parse(cell(jetson, "cuda"))));
  }
  const auto is_its_code = [&](const Table::Row& jetson) { return has(cell_items(&jetson, "runs"), plain); };
  return runs_on(architecture, *number) && std::ranges::none_of(jetsons.rows, is_its_code);
}

struct GpuSupport {
  Strings unsupported;  // compute capabilities
  bool any_supported = false;
};

GpuSupport gpu_support_in_torch(const Environment& environment) {
  const Fact& built = environment.snapshot().fact(fact::architectures.of("torch"));
  GpuSupport support;
  if (environment.package("torch") == nullptr || !built.is_known() ||
      environment.fact(fact::build.of("torch")).text() == "rocm")
    return support;
  const Strings& capabilities = environment.snapshot().fact(fact::gpu_compute_capability).values;
  const Strings& vendors = environment.snapshot().fact(fact::gpu_vendor).values;
  for (std::size_t i = 0; i < capabilities.size(); ++i) {
    if (i < vendors.size() && vendors[i] != "nvidia") continue;
    const std::string& text = capabilities[i];
    const bool runs = std::ranges::any_of(built.values, [&](const std::string& architecture) {
      return torch_code_runs(environment, architecture, text);
    });
    support.any_supported = support.any_supported || runs;
    if (!runs) add_once(support.unsupported, text);
  }
  return support;
}

}  // namespace

void check_numpy_abi(const Environment& environment, std::vector<Finding>& findings) {
  const Package* numpy = environment.package("numpy");
  if (numpy == nullptr || Version::parse(numpy->version) < Version::parse("2.dev0")) return;
  for (const auto& [name, package] : environment.snapshot().packages) {
    const Fact& abi = environment.snapshot().fact(fact::numpy_abi.of(name));
    if (abi.text() != "1") continue;
    Finding finding = begin_check(environment, checks::extension_built_for_numpy_1::id);
    // A package that does not require NumPy, or that was seen to import, needs it only for some features.
    if (!package.needs("numpy") || environment.fact(fact::import_test.of(name)).text() == "ok")
      finding.severity = Severity::warning;
    const Wording say(environment, {{"package", package.label()}, {"numpy", numpy->version}});
    finding.title = say(checks::extension_built_for_numpy_1::title);
    finding.subjects = {name, "numpy"};
    finding.evidence = {{abi.origin.source + " has NumPy 1's loading code", ""}};
    finding.expected_error = say(checks::extension_built_for_numpy_1::expected_error);
    finding.fixes = {{.install = {{name, ">" + std::string(cut(package.version, "+").first)}}},
                     {.install = {{"numpy", "<2"}}}};
    findings.push_back(std::move(finding));
  }
}

void check_gpu_architectures(const Environment& environment, std::vector<Finding>& findings) {
  const GpuSupport support = gpu_support_in_torch(environment);
  if (support.unsupported.empty()) return;
  const Fact& built = environment.snapshot().fact(fact::architectures.of("torch"));
  const Package& torch = *environment.package("torch");
  const Wording say(environment,
                    {{"package", torch.label()}, {"capabilities", join_in_prose(support.unsupported)}});
  Finding finding = begin_check(environment, checks::gpu_architecture_not_compiled::id);
  if (support.any_supported) finding.severity = Severity::warning;
  finding.title = say(checks::gpu_architecture_not_compiled::title);
  finding.subjects = {torch.name, "gpu"};
  finding.evidence = {{"it has " + join(built.values, " "), built.origin}};
  finding.expected_error = say(checks::gpu_architecture_not_compiled::expected_error);
  finding.fixes = {with_build_chosen(
      {.advice = say(checks::gpu_architecture_not_compiled::other_build), .build = "torch"}, environment)};
  findings.push_back(std::move(finding));
}

void drop_overruled_gpu_rules(const Environment& environment, std::vector<Finding>& findings) {
  const GpuSupport support = gpu_support_in_torch(environment);
  if (!support.unsupported.empty() || !support.any_supported) return;
  const Strings& overruled =
      environment.catalogue().rule(checks::gpu_architecture_not_compiled::id.name)->overrules;
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.status == Status::predicted && has(overruled, finding.rule);
  });
}

}  // namespace tensordoctor
