#include "facts/table.hpp"

namespace tensordoctor {

const Table::Row* Table::row(std::string_view key) const {
  for (const auto& candidate : rows) {
    if (cell(&candidate, "key") == key) return &candidate;
  }
  return nullptr;
}

std::string_view cell(const Table::Row* row, Column column) {
  if (row == nullptr) return {};
  const auto found = row->find(std::string_view(column));
  return found == row->end() ? std::string_view() : found->second;
}

Views cell_items(const Table::Row* row, Column column) {
  const auto text = cell(row, column);
  return text.empty() ? Views{} : split(text, '|');
}

const Table& find_table(const Tables& tables, TableName name) {
  static const Table none;
  const auto found = tables.find(std::string_view(name));
  return found == tables.end() ? none : found->second.get();
}

}  // namespace tensordoctor
