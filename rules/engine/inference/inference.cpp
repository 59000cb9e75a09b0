#include "rules/engine/inference/inference.hpp"

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "rules/engine/inference/releases.hpp"
#include "rules/engine/language/conda_names.hpp"
#include "rules/engine/language/environment.hpp"

namespace tensordoctor {
namespace {

void fill(Snapshot& snapshot, FactName name, const Fact& fact) {
  if (snapshot.fact(name).state == Fact::State::unknown && fact.state != Fact::State::unknown)
    snapshot.set(name, fact);
}

// conda's egg-info has no INSTALLER file.
void infer_conda_installs(Snapshot& snapshot, const Catalogue& catalogue) {
  ByName<std::string> versions;
  for (const auto& [name, record] : snapshot.conda_packages) versions[normalize_name(name)] = record.version;
  for (auto& [name, package] : snapshot.packages) {
    if (!package.installer.empty() || versions.empty()) continue;
    const auto record = versions.find(conda_name(catalogue, name));
    if (record != versions.end() && package.version.starts_with(record->second)) package.installer = "conda";
  }
}

// " rtx 3080 ti " for "NVIDIA GeForce RTX3080Ti".
std::string gpu_words(std::string_view name) {
  static const Pattern word(R"([rg]tx|[a-z]*\d+(?:[a-su-z]\w*|t\b)?|[a-z]+)");
  const std::string lowered = lower(name);
  std::string words = " ";
  for (const Views& found : word.match_all(lowered)) words.append(found[0]).append(" ");
  return words;
}

// The first run of them.
std::string_view digits_in(std::string_view name) {
  name.remove_prefix(std::min(name.find_first_of("0123456789"), name.size()));
  return name.substr(0, name.find_first_not_of("0123456789"));
}

std::string capability_of(std::string_view name, const Table& table) {
  const std::string words = gpu_words(name);
  const Table::Row* longest = nullptr;
  for (const auto& row : table.rows) {
    const auto key = cell(&row, "key");
    // Splitting every row's name into words would take longer than reading the report.
    const bool may_match = key.size() > cell(longest, "key").size() && contains(words, digits_in(key));
    if (may_match && contains(words, gpu_words(key))) longest = &row;
  }
  return std::string(cell(longest, "capability"));
}

void infer_builds(Snapshot& snapshot, const Catalogue& catalogue) {
  for (const auto& [name, package] : snapshot.packages) {
    std::string label(cut(package.version, "+").second);
    const auto record = snapshot.conda_packages.find(conda_name(catalogue, name));
    if (record != snapshot.conda_packages.end() && package.installer == "conda") label = record->second.build;
    const bool is_jax_plugin = name.starts_with("jax-") && name.ends_with("-plugin");
    if (is_jax_plugin) label = cut(name, "-").second;
    if (is_jax_plugin || name == "jaxlib") {
      for (const char* member : {"jax", "jaxlib"}) infer_build(snapshot, member, label, package.origin);
    } else if (is_package_fact(fact::build.of(name))) {
      infer_build(snapshot, name, label, package.origin);
    }
  }
  const Fact torch = snapshot.fact(fact::build.of("torch"));
  if (torch.is_known() && torch.text() != "cuda")
    fill(snapshot, fact::cuda.of("torch"), Fact::absent(torch.origin));
  if (torch.is_known() && torch.text() != "rocm")
    fill(snapshot, fact::rocm.of("torch"), Fact::absent(torch.origin));
}

// Only the project's own wheels: packagers and vendors choose dependencies themselves.
void infer_requirements(Snapshot& snapshot, const Catalogue& catalogue) {
  const Environment environment(snapshot, catalogue);
  for (auto& [name, package] : snapshot.packages) {
    if (!catalogue.tables.contains(name) || environment.fact(fact::channel.of(name)).text() != "release")
      continue;
    add_declared_requirements(catalogue, package);
    // A lock knows what this very build needs, and a +cpu one needs less.
    if (package.dependencies.empty()) continue;
    std::erase_if(package.requirements, [&, &locked = package.dependencies](std::string_view text) {
      const std::string needed = normalize_name(consume_while(text, is_name_character));
      return !has(locked, needed) && environment.package(needed) == nullptr &&
             !snapshot.overridden.contains(needed);
    });
  }
}

// In an environment.yml pip runs after conda, and replaces a copy that its own packages do not accept.
void infer_replaced_by_pip(Snapshot& snapshot) {
  if (snapshot.basis != Basis::requirements) return;
  const MarkerEnvironment markers = marker_environment(snapshot);
  const auto is_condas = [](const auto& entry) { return entry.second.installer == "conda"; };
  if (std::ranges::none_of(snapshot.packages, is_condas)) return;
  for (const auto& asker : snapshot.packages) {
    if (is_condas(asker)) continue;
    for (const auto& text : Strings(asker.second.requirements)) {
      const auto requirement = Requirement::parse(text);
      const auto held = requirement ? snapshot.packages.find(requirement->name) : snapshot.packages.end();
      if (held == snapshot.packages.end() || !is_condas(*held) || requirement->applies(markers) != Truth::yes)
        continue;
      const Range accepted = Range::of(requirement->specifier);
      if (held->second.versions().value_or(Range::everything()).within(accepted) == Truth::no)
        held->second = {.name = held->first, .range = accepted.specifier_text()};
    }
  }
}

}  // namespace

void infer_gpus(Snapshot& snapshot, const Catalogue& catalogue) {
  static const Pattern amd("(?i)amd|radeon|instinct");
  static const Pattern intel(R"((?i)intel|\barc\b)");
  const Fact names = snapshot.fact(fact::gpu_name);
  Strings capabilities;
  Strings vendors;
  for (const auto& name : names.values) {
    std::string vendor = intel.found_in(name) ? "intel" : "nvidia";
    if (amd.found_in(name)) vendor = "amd";
    // nvidia-smi cuts long names short, and "RTX 30..." could be anything.
    const auto whole =
        name.ends_with("...") ? std::string_view(name).substr(0, name.find_last_of(" -")) : name;
    capabilities.push_back(
        vendor != "nvidia" ? "" : capability_of(whole, catalogue.table("gpu-compute-capability")));
    vendors.push_back(vendor);
  }
  if (!names.is_known()) return;
  fill(snapshot, fact::gpu_count, Fact::of(std::to_string(vendors.size()), names.origin));
  fill(snapshot, fact::gpu_vendor, Fact::list(vendors, names.origin));
  if (!join(capabilities, "").empty())
    fill(snapshot, fact::gpu_compute_capability, Fact::list(capabilities, names.origin));
}

void infer_build(Snapshot& snapshot, const std::string& name, std::string_view label, const Origin& origin) {
  static const Pattern build(
      R"((?:^|[_.\d])(?:cu(?:da)?(?:(1\d|9)\.?(\d)|(1\d))|rocm(\d+\.\d+)|(cpu|xpu))(?:$|\D))");
  const Views found = build.match(label);
  if (found.empty()) return;
  const std::string cuda =
      found[1].empty() ? std::string(found[3]) : std::string(found[1]).append(".").append(found[2]);
  const std::string_view kind = found[4].empty() ? found[5] : "rocm";
  fill(snapshot, fact::build.of(name), Fact::of(cuda.empty() ? kind : "cuda", origin));
  if (!cuda.empty()) fill(snapshot, fact::cuda.of(name), Fact::of(cuda, origin));
  if (!found[4].empty()) fill(snapshot, fact::rocm.of(name), Fact::of(found[4], origin));
}

void infer_facts(Snapshot& snapshot, const Catalogue& catalogue) {
  infer_conda_installs(snapshot, catalogue);
  // The probes have read all the rest from the machine itself.
  if (snapshot.basis == Basis::installation) return;
  infer_gpus(snapshot, catalogue);
  infer_builds(snapshot, catalogue);
  infer_requirements(snapshot, catalogue);
  infer_replaced_by_pip(snapshot);
  if (const auto cudnn = snapshot.conda_packages.find("cudnn"); cudnn != snapshot.conda_packages.end())
    fill(snapshot, fact::cudnn_version, Fact::of(cudnn->second.version, cudnn->second.origin));
  // Under Rosetta, what Python reports is its own architecture.
  if (snapshot.value(fact::os_family) == "macos")
    fill(snapshot, fact::python_arch, snapshot.fact(fact::os_arch));
}

}  // namespace tensordoctor
