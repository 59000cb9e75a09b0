#include "probes/binaries/load_routes.hpp"

namespace tensordoctor {
namespace {

Strings items_of(const Table::Row* row, Column column) {
  const Views items = cell_items(row, column);
  return {items.begin(), items.end()};
}

}  // namespace

std::vector<LoadRoute> load_routes(const Tables& tables) {
  std::vector<LoadRoute> routes;
  for (const auto& row : find_table(tables, "load-routes").rows) {
    Strings names = items_of(find_table(tables, "providers").row(cell(&row, "key")), "providers");
    names.emplace(names.begin(), cell(&row, "key"));
    routes.push_back({names, std::string(cell(&row, "after")), items_of(&row, "global"),
                      items_of(&row, "entries"), items_of(&row, "optional"),
                      std::string(cell(&row, "rescues_in")), std::string(cell(&row, "rescues_anyway_if"))});
  }
  // A user's rows come first in the table, and may join a built-in one's process.
  std::stable_partition(routes.begin(), routes.end(),
                        [](const LoadRoute& route) { return route.after.empty(); });
  return routes;
}

}  // namespace tensordoctor
