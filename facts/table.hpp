#pragma once

#include <algorithm>

#include "base/checked_name.hpp"
#include "base/eventual.hpp"
#include "base/text.hpp"
#include "facts/declared_tables.hpp"

namespace tensordoctor {

// Null if the program reads no table of that name.
inline const TableDeclaration* find_declaration(std::string_view name) {
  for (const auto& table : declared_tables) {
    if (table.name == name) return &table;
  }
  return nullptr;
}

constexpr bool lists_column(std::string_view columns, std::string_view name) {
  for (; !columns.empty(); columns = cut(columns, " ").second) {
    if (cut(columns, " ").first == name) return true;
  }
  return false;
}

constexpr bool is_declared_table(std::string_view name) {
  return std::any_of(declared_tables.begin(), declared_tables.end(),
                     [&](const TableDeclaration& table) { return table.name == name; });
}

constexpr bool is_declared_column(std::string_view name) {
  return lists_column(common_columns, name) || lists_column(release_columns, name) ||
         std::any_of(declared_tables.begin(), declared_tables.end(),
                     [&](const TableDeclaration& table) { return lists_column(table.columns, name); });
}

using TableName = CheckedName<is_declared_table>;
using Column = CheckedName<is_declared_column>;

struct Table {
  using Row = ByName<std::string>;  // a list in a cell is joined with "|"

  std::string name;
  Strings sources;
  std::vector<Row> rows;

  // The first row whose key is exactly this text.
  [[nodiscard]] const Row* row(std::string_view key) const;
};

// Empty if the row is null or has no such column.
std::string_view cell(const Table::Row* row, Column column);

// The items of a cell that holds a list.
Views cell_items(const Table::Row* row, Column column);

using Tables = ByName<Eventual<Table>>;

// An empty table if there is none of that name.
const Table& find_table(const Tables& tables, TableName name);

}  // namespace tensordoctor
