#include "rules/engine/loading/checked_names.hpp"

#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "rules/engine/language/logged_range.hpp"
#include "rules/engine/language/placeholders.hpp"

namespace tensordoctor {
namespace {

void check_column(const Node& node, std::string_view name, const RuleScope& scope) {
  const auto& lookups = scope.lookups;
  if (lookups.empty()) reject_part(node, name, "'" + std::string(name) + "' needs a 'lookup'");
  const auto column = cut(name, ".").second;
  Strings columns;
  for (const auto& lookup : lookups) {
    for (const auto& row : lookup.table.get().rows) {
      if (row.contains(column)) return;
      for (const auto& entry : row) add_once(columns, entry.first);
    }
  }
  reject_part(node, name,
              "table '" + lookups.front().table.get().name + "' has no column '" + std::string(column) + "'",
              suggestion(column, columns));
}

}  // namespace

void reject_part(const Node& node, std::string_view part, const std::string& message,
                 const std::string& hint) {
  if (const auto in_key = node.key.find(part); in_key != std::string::npos && !contains(node.scalar, part)) {
    throw SourceError(node.key_position, part.size(), message, hint);
  }
  const auto offset = node.scalar.find(part);
  Position position = node.position;
  position.column += offset == std::string::npos ? 0 : static_cast<int>(offset);
  throw SourceError(position, part.size(), message, hint);
}

std::string checked_subject(const Node& node, std::string_view name, const RuleScope& scope) {
  const auto [owner, member] = cut(name, ".");
  if (!contains(name, ".")) {
    if (!is_package_name(name))
      reject_part(node, name, "'" + std::string(name) + "' is not a package's name");
    if (name == "python")
      reject_part(node, name, "'python' is not a package", "Did you mean 'python.version'?");
    return normalize_name(name);
  }
  if (owner == "env" && scope.variables.row(member) == nullptr) {
    Strings known;
    for (const auto& row : scope.variables.rows) known.push_back(fact::variable(cell(&row, "key")));
    const std::string hint = suggestion(name, known);
    reject_part(node, name, "no fact is named '" + std::string(name) + "'",
                hint.empty() ? "Only the variables in the table variables are read." : hint);
  }
  if (find_fact_definition(name) == nullptr) {
    const std::string hint = member == "version" && is_package_fact(name)
                                 ? "A package's version is its bare name: '" + std::string(owner) + "'."
                                 : suggestion(name, fact_names_like(name));
    reject_part(node, name, "no fact is named '" + std::string(name) + "'",
                std::string(trim(hint + " 'tensordoctor facts' lists them all.")));
  }
  return is_package_fact(name) ? normalize_name(owner).append(".").append(member) : std::string(name);
}

std::string checked_template(const Node& node, const RuleScope& scope) {
  fill_placeholders(node.text(), [&](const Placeholder& placeholder) {
    if (placeholder.name.starts_with("row.")) {
      check_column(node, placeholder.name, scope);
    } else if (placeholder.name != logged_range_name) {
      checked_subject(node, placeholder.name, scope);
    }
    if (!placeholder.form.empty() && placeholder.form != "major" && placeholder.form != "minor") {
      reject_part(node, placeholder.form, "a placeholder's form is 'major' or 'minor'");
    }
    return "";
  });
  return std::string(trim(node.text()));
}

}  // namespace tensordoctor
