#include "rules/engine/language/package_names.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {

std::set<std::string, std::less<>> known_packages(const Catalogue& catalogue) {
  std::set<std::string, std::less<>> names(catalogue.packages_in_rules.begin(),
                                           catalogue.packages_in_rules.end());
  const auto add = [&](TableName table, Column column) {
    for (const auto& row : catalogue.table(table).rows) {
      for (const auto name : cell_items(&row, column)) names.emplace(name);
    }
  };
  add("major-packages", "key");
  add("release-dates", "key");
  add("providers", "key");
  add("providers", "providers");
  add("import-names", "package");
  add("package-aliases", "key");
  // Placeholders that bear an import name, such as sklearn.
  for (const auto& row : catalogue.table("import-names").rows) names.erase(lower(cell(&row, "key")));
  return names;
}

const Table::Row* standard_module(const Catalogue& catalogue, std::string_view module) {
  const auto lists_it = [top = cut(module, ".").first](const Table::Row* row) {
    return has(cell_items(row, "names"), top);
  };
  if (lists_it(catalogue.table("module-names").row("common"))) return nullptr;
  for (const auto& row : catalogue.table("standard-modules").rows) {
    if (lists_it(&row)) return &row;
  }
  return nullptr;
}

std::string distribution_of_module(const Environment& environment, std::string_view module) {
  const Table& import_names = environment.catalogue().table("import-names");
  const auto [top, inner] = cut(module, ".");
  const Table::Row* row = import_names.row(std::string(top) + "." + std::string(cut(inner, ".").first));
  if (row == nullptr) row = import_names.row(top);
  std::string usual = row == nullptr ? normalize_name(trim(top, "_")) : std::string(cell(row, "package"));
  if (environment.package(usual) != nullptr) return environment.distribution(usual);
  for (const auto& [name, package] : environment.snapshot().packages) {
    if (row == nullptr && has(package.modules, top)) return name;
  }
  return usual;
}

}  // namespace tensordoctor
