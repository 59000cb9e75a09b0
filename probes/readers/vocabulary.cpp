#include "probes/readers/vocabulary.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

// From each name in a column to its row's key.
ByName<std::string> keys_by(const Table& table, Column column) {
  ByName<std::string> keys;
  for (const auto& row : table.rows) {
    for (const auto name : cell_items(&row, column)) {
      keys.emplace(name, cell(&row, "key"));
    }
  }
  return keys;
}

StatementPattern pattern_in(const Table::Row& row) {
  const ByName<Rank> ranks{
      {"prose", Rank::prose}, {"path", Rank::path}, {"list", Rank::list}, {"running", Rank::running}};
  const auto rank = ranks.find(cell(&row, "rank"));
  return {.subject = std::string(cell(&row, "key")),
          .clues = std::string(cell(&row, "clues")),
          .expression = std::string(cell(&row, "regex")),
          .value = row.contains(Column("value")) ? row.at("value") : "\\1",
          .field = std::string(cell(&row, "field")),
          .rank = rank == ranks.end() ? Rank::field : rank->second,
          .is_only_for_known = cell(&row, "only") == "known"};
}

}  // namespace

Vocabulary vocabulary_of(const Tables& tables, std::set<std::string, std::less<>> packages) {
  Vocabulary vocabulary{.packages = std::move(packages),
                        .aliases = keys_by(find_table(tables, "package-aliases"), "aliases"),
                        .field_kinds = keys_by(find_table(tables, "report-labels"), "labels"),
                        .tables = tables};
  for (const auto& row : find_table(tables, "import-names").rows)
    vocabulary.aliases.emplace(normalize_name(cell(&row, "key")), cell(&row, "package"));
  for (const auto& [name, package] : keys_by(find_table(tables, "conda-names"), "conda"))
    vocabulary.conda_names.emplace(normalize_name(name), package);
  for (const auto& row : find_table(tables, "report-patterns").rows)
    vocabulary.patterns.push_back(pattern_in(row));
  for (const auto& row : find_table(tables, "variables").rows)
    vocabulary.variables.emplace_back(cell(&row, "key"));
  for (const auto& row : find_table(tables, "hedges").rows) {
    if (const auto kind = parse_enum<Hedge>(cell(&row, "key")))
      vocabulary.hedges.emplace(*kind, std::pair(shared_pattern(cell(&row, "regex")), cell(&row, "clues")));
  }
  return vocabulary;
}

Views Vocabulary::find(Hedge kind, std::string_view text) const {
  const std::string lowered = lower(text);
  for (auto [hedge, end] = hedges.equal_range(kind); hedge != end; ++hedge) {
    const auto& [pattern, clues] = hedge->second;
    if (Views found = holds_a_clue(lowered, clues) ? pattern.match(text) : Views{}; !found.empty())
      return found;
  }
  return {};
}

std::string Vocabulary::package_named(std::string_view word) const {
  std::string name = normalize_name(replace_all(word, " ", "-"));
  if (const auto alias = aliases.find(name); alias != aliases.end()) return alias->second;
  return packages.contains(name) ? name : "";
}

}  // namespace tensordoctor
