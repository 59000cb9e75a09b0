#include "rules/engine/cure/projection.hpp"

#include <fmt/core.h>

#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "rules/engine/attribution/import_findings.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/inference/inference.hpp"

namespace tensordoctor {
namespace {

// A new release is for the same kind of accelerator, but maybe for another CUDA.
void forget_files_of(Snapshot& snapshot, const std::string& name, const Environment& environment,
                     bool same_release) {
  for (const auto& owner : {name, environment.provided_name(name)}) {
    std::erase_if(snapshot.facts, [&](const auto& entry) {
      return !same_release && entry.first.starts_with(owner + ".") && entry.first != fact::build.of(owner) &&
             is_package_fact(entry.first);
    });
  }
  std::erase_if(snapshot.damage, [&](const Damage& damage) { return damage.package == name; });
  std::erase_if(snapshot.overlaps, [&](const Overlap& overlap) { return has(overlap.packages, name); });
  std::erase_if(snapshot.import_failures, [&](const ImportFailure& failure) {
    return failure.package == name || lack_of(environment, failure).provider == name ||
           std::ranges::any_of(failure.chain, [&](const ImportStep& step) { return step.package == name; });
  });
  const bool others_link_to_it = is_framework(environment, name) || name.starts_with("nvidia-");
  std::erase_if(snapshot.load_failures, [&](const LoadFailure& failure) {
    return failure.package == name || (others_link_to_it && failure.hidden.empty());
  });
}

void remove_package(Snapshot& snapshot, const std::string& name) {
  snapshot.packages.erase(name);
  auto& hidden = snapshot.hidden_packages;
  const auto next =
      std::find_if(hidden.begin(), hidden.end(), [&](const Package& p) { return p.name == name; });
  if (next == hidden.end()) return;
  snapshot.packages[name] = *next;
  hidden.erase(next);
}

// The resolver has seen to the new release's own requirements.
void replace_package(Snapshot& snapshot, const std::string& name, const Change& change, bool by_conda) {
  Package& package = snapshot.packages[name];
  std::erase_if(snapshot.hidden_packages,
                [&](const Package& copy) { return copy.name == name && copy.location == package.location; });
  package = {.name = name,
             .version = change.after,
             .origin = "the plan",
             .location = package.location,
             .installer = by_conda ? "conda" : "pip",
             .requested = package.requested,
             .requirements = change.before == change.after ? package.requirements : Strings{},
             .modules = package.modules};
}

// The default index's torch says what it is for only by the runtime that it pins.
void project_torch_cuda(Snapshot& snapshot, const Snapshot& before, const std::vector<Change>& changes) {
  if (snapshot.value(fact::build.of("torch")) != "cuda" || snapshot.facts.contains(fact::cuda.of("torch")))
    return;
  snapshot.set(fact::cuda.of("torch"), before.fact(fact::cuda.of("torch")));
  for (const auto& change : changes) {
    const auto version = Version::parse(change.after);
    if (version && change.name.starts_with("nvidia-cuda-runtime"))
      snapshot.set(fact::cuda.of("torch"), version->prefix(2).text(), "the plan");
  }
}

std::string accelerator_in(std::string_view label) {
  Snapshot scratch;
  infer_build(scratch, "torch", label, "");
  return scratch.value(fact::build.of("torch"));
}

}  // namespace

std::vector<Change> followed_by(std::vector<Change> first, const std::vector<Change>& second) {
  for (Change change : second) {
    if (const auto earlier = std::ranges::find(first, change.name, &Change::name); earlier != first.end()) {
      change.before = earlier->before;
      first.erase(earlier);
    }
    if (!change.before.empty() || !change.after.empty()) first.push_back(std::move(change));
  }
  return first;
}

std::string distribution_in(const Change& change, const Catalogue& catalogue, bool by_conda) {
  if (!by_conda) return normalize_name(change.name);
  for (const auto& row : catalogue.table("conda-names").rows) {
    if (has(cell_items(&row, "conda"), change.name)) return std::string(cell(&row, "key"));
  }
  return normalize_name(change.name);
}

Snapshot project_changes(const Environment& environment, const std::vector<Change>& changes, bool by_conda) {
  Snapshot snapshot = environment.snapshot();
  std::erase_if(snapshot.facts, [](const auto& entry) { return fact::import_test.matches(entry.first); });
  for (const auto& change : changes) {
    const std::string name = distribution_in(change, environment.catalogue(), by_conda);
    forget_files_of(snapshot, name, environment, change.before == change.after);
    if (cut(change.before, "+").second != cut(change.after, "+").second)
      snapshot.facts.erase(fact::build.of(name));
    if (by_conda) snapshot.conda_packages[change.name] = {change.after, change.build, "the plan"};
    std::erase_if(snapshot.load_failures,
                  [&](const LoadFailure& failure) { return by_conda && failure.conda_owner == change.name; });
    if (change.after.empty()) {
      if (by_conda) snapshot.conda_packages.erase(change.name);
      remove_package(snapshot, name);
    } else if (!by_conda || change.before.empty() || snapshot.packages.contains(name)) {
      replace_package(snapshot, name, change, by_conda);
      if (is_package_fact(fact::build.of(name)))
        infer_build(snapshot, name, by_conda ? change.build : cut(change.after, "+").second, "the plan");
    }
    if (change.name.starts_with("nvidia-")) {
      for (const FactName fact : {fact::cuda_wheels, fact::cuda_wheel, fact::cuda_loaded, fact::cudnn_wheel,
                                  fact::cudnn_loaded, fact::nccl_wheel})
        snapshot.facts.erase(std::string(fact));
    }
  }
  project_torch_cuda(snapshot, environment.snapshot(), changes);
  return snapshot;
}

std::string variant_fault(const Change& change, const Environment& environment, bool by_conda) {
  if (change.before.empty() || change.after.empty()) return "";
  const std::string name = distribution_in(change, environment.catalogue(), by_conda);
  const std::string before(by_conda ? environment.snapshot().conda_packages.at(change.name).build
                                    : cut(change.before, "+").second);
  const std::string after(by_conda ? change.build : cut(change.after, "+").second);
  // Companions must be for the very same CUDA, so a label must stay as it is.
  if (!by_conda && !before.empty() && before != after) {
    return fmt::format("{} is a +{} build, and the index offers {}: configure the index that it came from",
                       name, before, change.after);
  }
  std::string in_use = accelerator_in(before);
  if (in_use.empty()) in_use = environment.snapshot().value(fact::build.of(environment.provided_name(name)));
  const std::string offered = accelerator_in(after);
  if (in_use.empty() || offered.empty() || in_use == offered) return "";
  return fmt::format("{} is a {} build, and the index offers {} for {}", name, in_use, change.after, offered);
}

}  // namespace tensordoctor
