#pragma once

#include <algorithm>

#include "base/eventual.hpp"
#include "base/text.hpp"
#include "facts/declared_tables.hpp"

namespace tensordoctor {

// Null if the program reads no table of that name.
constexpr const TableDeclaration* find_declaration(std::string_view name) {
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

// These have no body: calling one from a constant stops the build, with its name in the message.
void no_table_has_this_name();
void no_table_has_this_column();

// A name that is written in the source does not compile unless it is declared.
struct TableName : std::string_view {
  consteval TableName(const char* name) : std::string_view(name) {
    if (find_declaration(name) == nullptr) no_table_has_this_name();
  }
  TableName(std::string_view name) : std::string_view(name) {}
  TableName(const std::string& name) : std::string_view(name) {}
};

struct Column : std::string_view {
  consteval Column(const char* name) : std::string_view(name) {
    bool is_declared = lists_column(common_columns, name) || lists_column(release_columns, name);
    for (const auto& table : declared_tables) is_declared = is_declared || lists_column(table.columns, name);
    if (!is_declared) no_table_has_this_column();
  }
  Column(std::string_view name) : std::string_view(name) {}
};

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
