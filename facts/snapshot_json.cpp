#include "facts/snapshot_json.hpp"

#include "facts/requirement.hpp"

namespace tensordoctor {
namespace {

// Each record's keys are listed once, for both directions.
void each_field(Package& package, auto&& visit) {
  visit("version", package.version);
  visit("range", package.range);
  visit("origin", package.origin);
  visit("location", package.location);
  visit("installer", package.installer);
  visit("editable", package.editable);
  visit("unsure", package.unsure);
  visit("requires", package.requirements);
  visit("requires_python", package.requires_python);
  visit("wheel_tags", package.wheel_tags);
  visit("extension_suffixes", package.extension_suffixes);
  visit("modules", package.modules);
  visit("name", package.name);
}

void each_field(CondaRecord& record, auto&& visit) {
  visit("version", record.version);
  visit("build", record.build);
  visit("origin", record.origin);
}

void each_field(Shadow& shadow, auto&& visit) {
  visit("module", shadow.module);
  visit("path", shadow.path);
  visit("package", shadow.package);
  visit("in_checkout", shadow.in_checkout);
}

void each_field(Overlap& overlap, auto&& visit) {
  visit("module", overlap.module);
  visit("packages", overlap.packages);
  visit("file", overlap.file);
}

void each_field(Damage& damage, auto&& visit) {
  visit("kind", damage.kind);
  visit("path", damage.path);
  visit("package", damage.package);
  visit("reason", damage.reason);
}

void each_field(LoadFailure& failure, auto&& visit) {
  visit("kind", failure.kind);
  visit("package", failure.package);
  visit("file", failure.file);
  visit("name", failure.name);
  visit("provider", failure.provider);
  visit("found_by", failure.found_by);
  visit("hidden", failure.hidden);
  visit("after", failure.after);
  visit("conda_owner", failure.conda_owner);
  visit("optional", failure.is_optional);
  visit("unsure", failure.is_unsure);
}

template <typename Record>
Json record_to_json(Record record) {
  Json object = Json::object();
  each_field(record, [&]<typename Field>(const char* key, const Field& field) {
    if (field != Field{}) object[key] = field;
  });
  return object;
}

template <typename Record>
Record record_from_json(const Json& object) {
  Record record;
  each_field(record, [&](const char* key, auto& field) { field = object.value(key, field); });
  return record;
}

template <typename Record>
void write_records(Json& document, const char* key, const std::vector<Record>& records) {
  for (const auto& record : records) document[key].push_back(record_to_json(record));
}

template <typename Record>
void read_records(const Json& document, const char* key, std::vector<Record>& records) {
  for (const auto& object : document.value(key, Json::array()))
    records.push_back(record_from_json<Record>(object));
}

Json fact_to_json(const Fact& fact) {
  if (fact.is_absent()) return {{"absent", true}, {"origin", fact.origin}};
  if (!fact.is_known()) return {{"unknown", fact.reason}};
  if (!fact.is_list) return {{"value", fact.text()}, {"origin", fact.origin}};
  Json values = Json::array();
  for (const auto& value : fact.values) values.push_back(value.empty() ? Json() : Json(value));
  return {{"value", values}, {"origin", fact.origin}};
}

std::string scalar_text(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Snapshot read_snapshot_object(const Json& document) {
  Snapshot snapshot;
  const auto section = [&](const char* key) {
    return document.contains(key) ? document.at(key).get_ref<const Json::object_t&>() : Json::object_t{};
  };
  for (const auto& [name, entry] : section("facts")) snapshot.facts[name] = fact_from_json(entry);
  for (const auto& [name, entry] : section("packages")) {
    auto package = record_from_json<Package>(entry);
    package.name = normalize_name(name);
    snapshot.packages[package.name] = package;
  }
  for (const auto& [name, entry] : section("conda_packages")) {
    snapshot.conda_packages[name] = record_from_json<CondaRecord>(entry);
  }
  for (const auto& name : document.value("absent_packages", Strings{})) snapshot.absent_packages.insert(name);
  snapshot.packages_complete = document.value("packages_complete", false);
  snapshot.basis = document.value("basis", "");
  snapshot.constraints = document.value("constraints", snapshot.constraints);
  snapshot.conda_complete = document.value("conda_complete", false);
  read_records(document, "hidden_packages", snapshot.hidden_packages);
  read_records(document, "shadows", snapshot.shadows);
  read_records(document, "overlaps", snapshot.overlaps);
  read_records(document, "damage", snapshot.damage);
  read_records(document, "load_failures", snapshot.load_failures);
  snapshot.problems = document.value("problems", Strings{});
  return snapshot;
}

}  // namespace

Fact fact_from_json(const Json& entry) {
  if (entry.is_null()) return Fact::absent("");
  if (entry.is_array()) {
    Strings values;
    for (const auto& value : entry) values.push_back(scalar_text(value));
    return Fact::list(values, "");
  }
  if (!entry.is_object()) return Fact::of(scalar_text(entry), "");
  if (!entry.contains("value") && !entry.contains("absent")) {
    return Fact::unknown(scalar_text(entry.value("unknown", Json())));
  }
  Fact fact = fact_from_json(entry.value("value", Json()));
  fact.origin = scalar_text(entry.value("origin", Json()));
  return fact;
}

Json snapshot_to_json(const Snapshot& snapshot) {
  Json document{{"schema", snapshot_schema}, {"facts", Json::object()}, {"packages", Json::object()}};
  for (const auto& [name, fact] : snapshot.facts) document["facts"][name] = fact_to_json(fact);
  for (const auto& [name, package] : snapshot.packages) {
    (document["packages"][name] = record_to_json(package)).erase("name");
  }
  document["packages_complete"] = snapshot.packages_complete;
  for (const auto& name : snapshot.absent_packages) document["absent_packages"].push_back(name);
  write_records(document, "hidden_packages", snapshot.hidden_packages);
  for (const auto& [name, record] : snapshot.conda_packages) {
    document["conda_packages"][name] = record_to_json(record);
  }
  document["conda_complete"] = snapshot.conda_complete;
  write_records(document, "shadows", snapshot.shadows);
  write_records(document, "overlaps", snapshot.overlaps);
  write_records(document, "damage", snapshot.damage);
  write_records(document, "load_failures", snapshot.load_failures);
  if (!snapshot.basis.empty()) document["basis"] = snapshot.basis;
  if (!snapshot.constraints.empty()) document["constraints"] = snapshot.constraints;
  document["problems"] = snapshot.problems;
  return document;
}

Result<Snapshot> snapshot_outline(std::string_view text) {
  // In our layout a package's fields are indented by six, and its version comes first.
  std::string kept;
  bool in_packages = false;
  while (!text.empty()) {
    const auto [line, rest] = cut(text, "\n");
    text = rest;
    if (line.starts_with("  \"")) in_packages = line.starts_with(R"(  "packages": {)");
    if (!in_packages || !line.starts_with("      ")) {
      kept += line;
    } else if (line.starts_with(R"(      "version")")) {
      kept += trim(line, " ,");
    } else if (line.starts_with(R"(      "range")") || line.starts_with(R"(      "unsure")")) {
      return failure("it is not of an installation");
    }
  }
  return parse_json(kept).and_then(snapshot_from_json);
}

Result<Snapshot> snapshot_from_json(const Json& document) {
  try {
    const int schema = document.at("schema").get<int>();
    if (schema > snapshot_schema) {
      return failure("it has schema " + std::to_string(schema) + ", which needs a newer tensordoctor");
    }
    return read_snapshot_object(document);
  } catch (const Json::exception& error) {
    return failure(std::string(cut(error.what(), "] ").second));
  }
}

}  // namespace tensordoctor
