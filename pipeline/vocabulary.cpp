#include "pipeline/vocabulary.hpp"

#include "facts/pep/requirement.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

// From each name in a column to its row's key.
ByName<std::string> keys_by(const Table& table, std::string_view column) {
  ByName<std::string> keys;
  for (const auto& row : table.rows) {
    for (const auto name : split(cell(&row, column), '|')) {
      if (!name.empty()) keys.emplace(name, cell(&row, "key"));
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
          .value = row.contains("value") ? row.at("value") : "\\1",
          .field = std::string(cell(&row, "field")),
          .rank = rank == ranks.end() ? Rank::field : rank->second};
}

}  // namespace

Vocabulary vocabulary_of(const Catalogue& catalogue) {
  Vocabulary vocabulary{.packages = known_packages(catalogue),
                        .aliases = keys_by(catalogue.table("package-aliases"), "aliases"),
                        .field_kinds = keys_by(catalogue.table("report-labels"), "labels")};
  for (const auto& row : catalogue.table("import-names").rows)
    vocabulary.aliases.emplace(normalize_name(cell(&row, "key")), cell(&row, "package"));
  for (const auto& [name, package] : keys_by(catalogue.table("conda-names"), "conda"))
    vocabulary.conda_names.emplace(normalize_name(name), package);
  for (const auto& row : catalogue.table("report-patterns").rows)
    vocabulary.patterns.push_back(pattern_in(row));
  return vocabulary;
}

}  // namespace tensordoctor
