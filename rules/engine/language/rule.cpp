#include "rules/engine/language/rule.hpp"

#include "rules/engine/language/placeholders.hpp"

namespace tensordoctor {

std::string_view cell(const Table::Row* row, std::string_view column) {
  if (row == nullptr) return {};
  const auto found = row->find(column);
  return found == row->end() ? std::string_view() : found->second;
}

const Table::Row* Table::row(std::string_view key) const {
  for (const auto& candidate : rows) {
    if (cell(&candidate, "key") == key) return &candidate;
  }
  return nullptr;
}

Strings Fix::packages() const {
  Strings names = remove;
  for (const auto& item : install) names.emplace_back(cut(item.package, "[").first);
  return names;
}

std::string Rule::general_title() const { return summary.empty() ? without_placeholders(title) : summary; }

}  // namespace tensordoctor
