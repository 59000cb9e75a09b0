#include <fmt/core.h>

#include "facts/snapshot_json.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

constexpr int external_probe_schema = 1;

// Either {"schema": 1, "facts": {...}}, or the inner object alone. {"ext": {"a": 1}} means {"ext.a": 1}.
Result<ByName<Fact>> read_external_facts(const Json& document) {
  if (!document.is_object()) return failure("printed JSON that is not an object");
  const Json schema = document.value("schema", Json(external_probe_schema));
  if (schema != external_probe_schema)
    return failure("printed schema " + schema.dump() + ", but this release reads schema 1");
  const Json entries = document.value("facts", document);
  if (!entries.is_object()) return failure("printed \"facts\" that is not an object");

  ByName<Fact> facts;
  for (const auto& [name, entry] : entries.items()) {
    if (name == "ext" && entry.is_object()) {
      for (const auto& [member, value] : entry.items()) facts["ext." + member] = fact_from_json(value);
    } else if (name != "schema") {
      facts[name] = fact_from_json(entry);
    }
  }
  for (const auto& [name, fact] : facts) {
    if (!name.starts_with("ext.") || name == "ext." ||
        !std::all_of(name.begin(), name.end(), is_name_character)) {
      return failure(fmt::format("printed the fact '{}', but its facts must be named ext.NAME", name));
    }
  }
  return facts;
}

Result<ByName<Fact>> run_external_probe(const Host& host, const ProbeOptions& options,
                                        const std::string& program) {
  const std::string path = names_a_folder(program) ? program : host.find_program({program}).value_or(program);
  const Command command{.arguments = {path}, .deadline = options.tool_deadline};
  const auto outcome = host.run(command);
  if (!outcome || !outcome->succeeded()) return failure(describe_failure(command, outcome));
  const auto document = parse_json(outcome->output);
  if (!document) return failure("did not print JSON: " + document.error());
  return read_external_facts(*document);
}

}  // namespace

void probe_external(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  for (const auto& program : options.external_probes) {
    auto facts = run_external_probe(host, options, program);
    if (!facts) {
      snapshot.add_problem(Problem::Kind::failure, fmt::format("the probe {} {}", program, facts.error()));
      continue;
    }
    for (auto& [name, fact] : *facts) {
      if (fact.origin.empty() && fact.state != Fact::State::unknown) fact.origin = program;
      snapshot.set(name, std::move(fact));
    }
  }
}

}  // namespace tensordoctor
