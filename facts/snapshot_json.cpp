#include "facts/snapshot_json.hpp"

#include "facts/fields.hpp"
#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

Json fact_to_json(const Fact& fact) {
  if (fact.is_absent()) return {{"absent", true}, {"origin", fact.origin.text()}};
  if (!fact.is_known()) return {{"unknown", fact.reason}};
  if (!fact.is_list) return {{"value", fact.text()}, {"origin", fact.origin.text()}};
  Json values = Json::array();
  for (const auto& value : fact.values) values.push_back(value.empty() ? Json() : Json(value));
  return {{"value", values}, {"origin", fact.origin.text()}};
}

std::string scalar_text(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : value.dump();
}

template <typename T>
concept NameMap = std::same_as<T, ByName<typename T::mapped_type>>;

template <typename T>
Json value_to_json(const T& value) {
  Json result;
  if constexpr (std::same_as<T, Fact>) {
    result = fact_to_json(value);
  } else if constexpr (std::same_as<T, Problem>) {
    result = value.text;
  } else if constexpr (std::same_as<T, Origin>) {
    result = value.text();
  } else if constexpr (NamedEnum<T>) {
    result = name_of(value);
  } else if constexpr (Record<T>) {
    result = Json::object();
    each_field(value, [&]<typename Member>(const Field& field, const Member& member) {
      if (*field.key != '\0' && (field.is_saved_when_empty || member != Member{}))
        result[field.key] = value_to_json(member);
    });
  } else if constexpr (NameMap<T>) {
    // Appended, since the library would search all earlier keys for each.
    Json::object_t entries;
    entries.reserve(value.size());
    for (const auto& [name, entry] : value) entries.emplace_back(name, value_to_json(entry));
    result = std::move(entries);
  } else if constexpr (requires { value.begin(); } && !std::same_as<T, std::string>) {
    result = Json::array();
    for (const auto& item : value) result.push_back(value_to_json(item));
  } else {
    result = value;
  }
  return result;
}

template <typename T>
void value_from_json(const Json& json, T& value) {
  if constexpr (std::same_as<T, Fact>) {
    value = fact_from_json(json);
  } else if constexpr (std::same_as<T, Problem>) {
    json.get_to(value.text);
  } else if constexpr (std::same_as<T, Origin>) {
    value = Origin::parse(json.get<std::string>());
  } else if constexpr (std::same_as<T, Basis>) {
    value = parse_enum<T>(json.get<std::string>()).value_or(Basis::report);
  } else if constexpr (NamedEnum<T>) {
    value = parse_enum<T>(json.get<std::string>()).value_or(T::unknown);
  } else if constexpr (Record<T>) {
    const auto& object = json.get_ref<const Json::object_t&>();
    each_field(value, [&](const Field& field, auto& member) {
      if (const auto entry = object.find(field.key); *field.key != '\0' && entry != object.end())
        value_from_json(entry->second, member);
    });
  } else if constexpr (NameMap<T>) {
    for (const auto& [name, entry] : json.get_ref<const Json::object_t&>())
      value_from_json(entry, value[name]);
  } else if constexpr (requires { value.emplace_back(); }) {
    for (const auto& item : json.get_ref<const Json::array_t&>()) value_from_json(item, value.emplace_back());
  } else {
    json.get_to(value);
  }
}

Snapshot read_snapshot_object(const Json& document) {
  Snapshot snapshot;
  value_from_json(document, snapshot);
  for (auto& [name, package] : std::exchange(snapshot.packages, {})) {
    package.name = normalize_name(name);
    Package& place = snapshot.packages[package.name];
    place = std::move(package);
  }
  const Strings kinds = document.value("problem_kinds", Strings{});
  for (std::size_t i = 0; i < std::min(kinds.size(), snapshot.problems.size()); ++i)
    snapshot.problems[i].kind = parse_enum<Problem::Kind>(kinds[i]).value_or(Problem::Kind::failure);
  for (auto& damage : snapshot.damage) damage.is_denied = contains(damage.reason, "denied");
  const auto is_unknown = [](const auto& record) { return record.kind == decltype(record.kind)::unknown; };
  if (std::any_of(snapshot.damage.begin(), snapshot.damage.end(), is_unknown) ||
      std::any_of(snapshot.load_failures.begin(), snapshot.load_failures.end(), is_unknown) ||
      std::any_of(snapshot.import_failures.begin(), snapshot.import_failures.end(), is_unknown))
    snapshot.add_problem(Problem::Kind::failure, "the snapshot has records that need a newer tensordoctor");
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
  fact.origin = Origin::parse(scalar_text(entry.value("origin", Json())));
  return fact;
}

Json snapshot_to_json(const Snapshot& snapshot) {
  Json document{{"schema", snapshot_schema}};
  Json members = value_to_json(snapshot);
  for (auto& package : members["packages"]) package.erase("name");
  for (auto& [key, member] : members.get_ref<Json::object_t&>()) document[key] = std::move(member);
  // `problems` is a list of texts, so their kinds stand beside it.
  if (snapshot.problems_of(Problem::Kind::limit).size() < snapshot.problems.size()) {
    for (const auto& problem : snapshot.problems) document["problem_kinds"].push_back(name_of(problem.kind));
  }
  return document;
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
