#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/engine/history/package_history.hpp"
#include "rules/engine/language/rule.hpp"

namespace tensordoctor {

// Which issue of the built-in rules, or of a pack, this is.
struct Edition {
  std::string name;
  std::uint64_t serial = 0;
  std::string date;

  [[nodiscard]] std::string label() const { return name + " " + std::to_string(serial) + " (" + date + ")"; }
};

struct Catalogue {
  std::vector<Edition> editions;
  Eventual<std::vector<Rule>> rules = ready_future(std::vector<Rule>{});
  Strings packages_in_rules;  // that their conditions name, sorted
  Tables tables;
  Histories histories;
  Strings skipped_files;  // written for a newer engine
  Strings amendments;     // what rule folders withdrew, replaced or extended, a sentence each

  [[nodiscard]] const Rule* rule(std::string_view id) const;

  // An empty table if there is none of that name.
  [[nodiscard]] const Table& table(TableName name) const { return find_table(tables, name); }
};

// With the id that may have been meant.
std::string describe_unknown_rule(const Catalogue& catalogue, const std::string& id);

}  // namespace tensordoctor
