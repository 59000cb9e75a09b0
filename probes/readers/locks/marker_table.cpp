#include "probes/readers/locks/marker_table.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {

MarkerTable::Id MarkerTable::add(const std::string& text) {
  if (trim(text).empty()) return always;
  if (const auto known = by_text_.find(text); known != by_text_.end()) return known->second;
  const auto marker = Marker::parse(text);
  const Id id = marker ? add(*marker) : undecided;
  by_text_.emplace(text, id);
  return id;
}

MarkerTable::Id MarkerTable::add(const Marker& marker) {
  if (marker.kind == Marker::Kind::comparison) {
    // No marker's own text has a NUL.
    const std::string key =
        marker.variable + '\0' + marker.op + (marker.variable_first ? " " : "\n") + marker.literal;
    const auto [entry, is_new] = by_text_.try_emplace(key, terms_.size());
    if (is_new) terms_.push_back({marker});
    return entry->second;
  }
  std::vector<Id> parts;
  parts.reserve(marker.terms.size());
  for (const auto& term : marker.terms) parts.push_back(add(term));
  return add_group(marker.kind, std::move(parts));
}

MarkerTable::Id MarkerTable::add_group(Marker::Kind kind, std::vector<Id> parts) {
  if (parts.size() == 1) return parts.front();
  const auto [entry, is_new] = groups_.try_emplace({kind, parts}, terms_.size());
  if (is_new) terms_.push_back({{.kind = kind}, std::move(parts)});
  return entry->second;
}

std::vector<Truth> MarkerTable::evaluate(const MarkerEnvironment& environment) const {
  std::vector<Truth> values{Truth::yes, Truth::unknown};
  values.reserve(terms_.size());
  while (values.size() < terms_.size()) {
    const auto& [marker, parts] = terms_[values.size()];
    Truth value = marker.evaluate(environment);
    for (const Id part : parts)
      value = (marker.kind == Marker::Kind::all ? both : either)(value, values[part]);
    values.push_back(value);
  }
  return values;
}

std::size_t MarkerTable::newest_python() const {
  std::size_t newest = 0;
  for (const auto& term : terms_) {
    std::string_view version = term.marker.literal;
    if (!term.marker.variable.starts_with("python_") || !consume(version, "3.")) continue;
    const std::size_t minor = parse_number(consume_while(version, is_digit)).value_or(0);
    newest = std::max(newest, term.marker.op == ">" || term.marker.op == "<=" ? minor + 1 : minor);
  }
  return newest;
}

std::vector<std::pair<std::string, std::string>> MarkerTable::exclusive_extras() const {
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const auto& [group, parts] : terms_) {
    if (group.kind != Marker::Kind::all) continue;
    Strings wanted;
    Strings unwanted;
    for (const Id part : parts) {
      const Marker& test = terms_[part].marker;
      if (test.variable.starts_with("extra") || test.variable == "dependency_groups")
        (test.op == "==" || test.op == "in" ? wanted : unwanted).push_back(normalize_name(test.literal));
    }
    // With several wanted, it is not plain which of them the other excludes.
    for (const auto& other : wanted.size() == 1 ? unwanted : Strings{})
      add_once(pairs, std::pair(wanted.front(), other));
  }
  return pairs;
}

}  // namespace tensordoctor
