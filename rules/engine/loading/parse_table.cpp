#include "rules/engine/loading/parse_table.hpp"

#include "base/pattern.hpp"

namespace tensordoctor {
namespace {

// One letter is wrong, missing or extra, or letters are swapped. A long name may have two such faults.
bool misspells(std::string_view word, std::string_view right) {
  constexpr std::size_t long_name = 10;
  return word != right && (edit_distance(lower(word), right) <= (right.size() < long_name ? 1 : 2) ||
                           std::is_permutation(word.begin(), word.end(), right.begin(), right.end()));
}

void check_column(const Node& entry, const Node& row, const TableDeclaration& table) {
  if (lists_column(table.columns, entry.key)) return;
  for (const auto column : split_words(table.columns)) {
    if (misspells(entry.key, column) && row.find(column) == nullptr)
      throw SourceError(entry.key_position, entry.key.size(),
                        "the table " + std::string(table.name) + " has no column '" + entry.key + "'",
                        "Did you mean '" + std::string(column) + "'?");
  }
}

// A placeholder stands for text that varies, and so adds no clue.
std::string clues_of_template(std::string regex) {
  for (const char* placeholder : {"{version}", "{name}", "{extras}", "{range}"})
    regex = replace_all(regex, placeholder, R"(\S*)");
  return clues_of(regex);
}

}  // namespace

Table parse_table(const Node& document, const std::string& name, bool is_from_pack) {
  document.allow_keys({"format", "source", "rows"});
  Table table{.name = name};
  // Nobody can correct a pack that is signed already.
  const TableDeclaration* declared = is_from_pack ? nullptr : find_declaration(name);
  for (const Node* source : document.at("source").one_or_more()) table.sources.push_back(source->text());
  for (const auto& item : document.at("rows").items()) {
    Table::Row row{{"key", item.at("key").text()}};
    for (const auto& entry : item.entries()) {
      if (declared != nullptr) check_column(entry, item, *declared);
      Strings values;
      for (const Node* value : entry.one_or_more()) values.push_back(value->text());
      row[entry.key] = join(values, "|");
    }
    if (row.contains(Column("regex"))) row["clues"] = clues_of_template(row["regex"]);
    table.rows.push_back(std::move(row));
  }
  return table;
}

std::string misspelt_table(const std::string& name) {
  for (const auto& table : declared_tables) {
    if (find_declaration(name) == nullptr && misspells(name, table.name)) return std::string(table.name);
  }
  return "";
}

}  // namespace tensordoctor
