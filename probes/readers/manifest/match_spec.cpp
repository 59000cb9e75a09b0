#include "probes/readers/manifest/match_spec.hpp"

#include "base/pattern.hpp"
#include "facts/pep/range.hpp"

namespace tensordoctor {
namespace {

// As PEP 440 writes it. To conda "=1.2" and "1.2*" are series, and "1.2" is one release.
std::string conda_clause(std::string_view text) {
  const auto op = consume_while(text, [](char c) { return contains("<>=!~", {&c, 1}); });
  const std::string operand(trim(text, ".*"));
  const bool is_series = text.ends_with('*') || op == "=";
  if (operand.empty()) return ">=0";
  if (op.empty() || op == "=" || op == "==") return "==" + operand + (is_series ? ".*" : "");
  return std::string(op) + operand + (is_series && op == "!=" ? ".*" : "");
}

void set_conda_versions(MatchSpec& spec, std::string_view written) {
  const std::string text = replace_all(written, " ", "");
  Strings alternatives;
  for (const auto alternative : split(text, '|')) {
    Strings clauses;
    for (const auto clause : split(alternative, ',')) clauses.push_back(conda_clause(clause));
    alternatives.push_back(join(clauses, ","));
  }
  std::string range = join(alternatives, "|");
  if (range.starts_with("==") && range.find_first_of(",|") == std::string::npos) {
    spec.version = trim(range, "=.*");
    if (!range.ends_with('*')) range.clear();
  }
  // Versions such as "1.1.1w" are not Python's, and have no order that we know.
  if (range != ">=0" && Range::parse(range)) spec.range = range;
}

}  // namespace

std::optional<MatchSpec> MatchSpec::parse(std::string_view text) {
  static const Pattern file(R"(/([\w.+-]+)-([^-/]+)-([^-/]+)\.(?:conda|tar\.bz2)$)");
  static const Pattern parts(
      R"(^(?:[^\s\[=<>]+:)?(\w[\w.+-]*) *((?:[<>=!~]* *[\d*v][\w.*+!]*(?: *[,|] *[<>=!~]* *[\w.*+!]+)*)?)(?:[ =]+([\w.*+]+))? *(?:\[(.*)\])?$)");
  static const Pattern option(R"re((\w+) *= *(?:'([^']*)'|"([^"]*)"|([^, ]+)))re");
  text = trim(cut(text, "#").first);
  if (const Views found = file.match(text); !found.empty())
    return MatchSpec{std::string(found[1]), std::string(found[2]), "", std::string(found[3])};
  const Views found = parts.match(text);
  if (found.empty() || (found[2].empty() && !found[3].empty())) return std::nullopt;

  MatchSpec spec{.name = std::string(found[1]), .build = std::string(found[3])};
  std::string versions(found[2]);
  // With a build after it, "=1.2" is one release.
  if (!spec.build.empty() && versions.starts_with('=') && !contains(versions, ",") &&
      !contains(versions, "|"))
    versions.erase(0, versions.find_first_not_of('='));
  for (const Views& given : option.match_all(found[4])) {
    const std::string value = std::string(given[2]).append(given[3]).append(given[4]);
    if (given[1] == "version") versions = value;
    if (given[1] == "build") spec.build = value;
  }
  set_conda_versions(spec, versions);
  return spec;
}

}  // namespace tensordoctor
