#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

bool consume_extras(std::string_view& text, Strings& extras) {
  if (!consume(text, "[")) return true;
  if (!contains(text, "]")) return false;
  const auto [list, after] = cut(text, "]");
  text = trim(after);
  for (const auto piece : split(list, ',')) {
    const auto extra = trim(piece);
    if (extra.empty()) continue;
    if (!is_package_name(extra)) return false;
    extras.push_back(normalize_name(extra));
  }
  return true;
}

}  // namespace

std::string normalize_name(std::string_view name) {
  std::string result;
  for (const char c : lower(name)) {
    if (c != '-' && c != '_' && c != '.') {
      result += c;
    } else if (!result.ends_with('-')) {
      result += '-';
    }
  }
  return result;
}

bool is_package_name(std::string_view name) {
  return !name.empty() && is_alphanumeric(name.front()) && is_alphanumeric(name.back()) &&
         std::all_of(name.begin(), name.end(), is_name_character);
}

std::optional<Requirement> Requirement::parse(std::string_view text) {
  Requirement requirement;
  text = trim(text);
  const auto name = consume_while(text, is_name_character);
  text = trim(text);
  if (!is_package_name(name) || !consume_extras(text, requirement.extras)) return std::nullopt;
  requirement.name = normalize_name(name);

  if (consume(text, "@")) {
    text = trim(text);
    requirement.url = consume_while(text, [](char c) { return !is_space(c); });
    if (requirement.url.empty()) return std::nullopt;
  } else {
    auto clauses = trim(consume_while(text, [](char c) { return c != ';'; }));
    if (clauses.ends_with(')') && consume(clauses, "(")) clauses.remove_suffix(1);
    auto specifier = Specifier::parse(clauses);
    if (!specifier) return std::nullopt;
    requirement.specifier = std::move(*specifier);
  }

  text = trim(text);
  if (text.empty()) return requirement;
  if (consume(text, ";")) requirement.marker = Marker::parse(text);
  if (!requirement.marker) return std::nullopt;
  return requirement;
}

}  // namespace tensordoctor
