#include "rules/engine/inference/assumptions.hpp"

#include <fmt/core.h>

#include "base/node.hpp"
#include "facts/schema.hpp"
#include "rules/engine/inference/inference.hpp"

namespace tensordoctor {
namespace {

bool is_about_gpus(std::string_view name) { return name.starts_with("gpu.") || name.starts_with("driver."); }

Result<Fact> assumed_fact(const std::string& name, std::string_view text) {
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
            entry.first == "cuda.works") &&
           !assumed.contains(entry.first);
  });
  infer_gpus(snapshot, catalogue);
  const auto fill = [&](const char* name, const Fact& fact) { snapshot.facts.emplace(name, fact); };
  if (snapshot.value("gpu.count") == "0" || snapshot.fact("driver.version").is_absent()) return {};
  const std::size_t count = std::max<std::size_t>(snapshot.fact("gpu.compute_capability").values.size(), 1);
  fill("gpu.vendor",
       Fact::list(Strings(count, assumed.contains("gpu.gfx") ? "amd" : "nvidia"), "the assumptions"));
  fill("gpu.count", Fact::of(std::to_string(count), "the assumptions"));
  if (!has(snapshot.fact("gpu.vendor").values, "nvidia")) return {};
  fill("driver.status", Fact::of("ok", "the assumptions"));
  fill("driver.stub", Fact::absent("the assumptions"));
  const Fact& capabilities = snapshot.fact("gpu.compute_capability");
  if (assumed.contains("gpu.name") && (!capabilities.is_known() || has(capabilities.values, "")))
    return failure("the GPU '" + snapshot.value("gpu.name") +
                   "' is not known; also assume gpu.compute_capability");
  return {};
}

}  // namespace

Result<void> assume_facts(Snapshot& snapshot, const Strings& assumptions, const Catalogue& catalogue) {
  ByName<Fact> assumed;
  for (const auto& assumption : assumptions) {
    const auto [key, value] = cut(assumption, "=");
    const std::string name(trim(key) == "gpu" ? "gpu.name" : trim(key));
    const auto fact = assumed_fact(name, trim(value));
    if (!fact) return failure(fmt::format("cannot assume '{}': {}", assumption, trim(fact.error())));
    assumed[name] = snapshot.facts[name] = *fact;
  }
  if (std::none_of(assumed.begin(), assumed.end(),
                   [](const auto& entry) { return is_about_gpus(entry.first); }))
    return {};
  return replace_gpus(snapshot, assumed, catalogue);
}

}  // namespace tensordoctor
