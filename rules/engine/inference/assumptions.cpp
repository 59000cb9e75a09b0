#include "rules/engine/inference/assumptions.hpp"

#include <fmt/core.h>

#include "base/node.hpp"
#include "facts/schema.hpp"
#include "rules/engine/inference/inference.hpp"

namespace tensordoctor {
namespace {

bool is_about_gpus(std::string_view name) { return name.starts_with("gpu.") || name.starts_with("driver."); }

Result<Fact> assumed_fact(const std::string& name, std::string_view text, const Catalogue& catalogue) {
  if (name.starts_with("env.") && catalogue.table("variables").row(cut(name, ".").second) == nullptr)
    return failure("no fact is named '" + name + "'. Only the variables in the table variables are read");
  const FactDefinition* definition = find_fact_definition(name);
  if (definition == nullptr)
    return failure("no fact is named '" + name + "'. " + suggestion(name, fact_names_like(name)));
  if (text == "absent") return Fact::absent(assumed_origin);
  if (text.empty()) return failure("write it as FACT=VALUE, such as driver.version=535");
  Strings values;
  for (const auto value : definition->shape == FactShape::single ? Views{text} : split(text, ',')) {
    values.emplace_back(trim(value));
    if (!definition->choices.empty() && !has(split(definition->choices, '|'), values.back()))
      return failure(name + " is one of: " + replace_all(definition->choices, "|", ", "));
    if (definition->parts > 0 && !name.starts_with("ext.") && !Version::parse(values.back()))
      return failure(name + " is a version or a number");
  }
  return definition->shape == FactShape::single ? Fact::of(values.front(), assumed_origin)
                                                : Fact::list(values, assumed_origin);
}

// Nothing of this machine's GPUs holds for those, and their driver is taken to work.
Result<void> replace_gpus(Snapshot& snapshot, const ByName<Fact>& assumed, const Catalogue& catalogue) {
  std::erase_if(snapshot.facts, [&](const auto& entry) {
    return (is_about_gpus(entry.first) || entry.first.ends_with("_VISIBLE_DEVICES") ||
            entry.first == fact::cuda_works) &&
           !assumed.contains(entry.first);
  });
  infer_gpus(snapshot, catalogue);
  const auto fill = [&](FactName name, const Fact& fact) { snapshot.facts.emplace(name, fact); };
  if (snapshot.value(fact::gpu_count) == "0" || snapshot.fact(fact::driver_version).is_absent()) return {};
  const std::size_t count =
      std::max<std::size_t>(snapshot.fact(fact::gpu_compute_capability).values.size(), 1);
  fill(fact::gpu_vendor,
       Fact::list(Strings(count, assumed.contains(fact::gpu_gfx) ? "amd" : "nvidia"), "the assumptions"));
  fill(fact::gpu_count, Fact::of(std::to_string(count), "the assumptions"));
  if (!has(snapshot.fact(fact::gpu_vendor).values, "nvidia")) return {};
  fill(fact::driver_status, Fact::of("ok", "the assumptions"));
  fill(fact::driver_library_path, Fact::of("libcuda.so.1", "the assumptions"));
  for (const FactName name : {fact::driver_stub, fact::driver_code, fact::driver_library_fit, fact::gpu_mig,
                              fact::gpu_peer_copy, fact::gpu_all_reduce})
    fill(name, Fact::absent("the assumptions"));
  const Fact& capabilities = snapshot.fact(fact::gpu_compute_capability);
  if (assumed.contains(fact::gpu_name) && (!capabilities.is_known() || has(capabilities.values, "")))
    return failure("the GPU '" + snapshot.value(fact::gpu_name) +
                   "' is not known; also assume gpu.compute_capability");
  return {};
}

}  // namespace

Result<void> assume_facts(Snapshot& snapshot, const Strings& assumptions, const Catalogue& catalogue) {
  ByName<Fact> assumed;
  for (const auto& assumption : assumptions) {
    const auto [key, value] = cut(assumption, "=");
    const std::string name(trim(key) == "gpu" ? std::string_view(fact::gpu_name) : trim(key));
    const auto fact = assumed_fact(name, trim(value), catalogue);
    if (!fact) return failure(fmt::format("cannot assume '{}': {}", assumption, trim(fact.error())));
    assumed[name] = snapshot.facts[name] = *fact;
  }
  if (std::none_of(assumed.begin(), assumed.end(),
                   [](const auto& entry) { return is_about_gpus(entry.first); }))
    return {};
  return replace_gpus(snapshot, assumed, catalogue);
}

}  // namespace tensordoctor
