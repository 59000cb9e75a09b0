#include "facts/gpu_routes.hpp"

namespace tensordoctor {
namespace {

bool route_fits(const Table::Row& row, const Package& package, const Snapshot& snapshot) {
  // Vendors' and packagers' builds open other libraries.
  if (contains(package.version, "+") || package.installer == "conda" || package.installer == "system")
    return false;
  const auto releases = Range::parse(cell(&row, "releases"));
  const auto versions = package.versions();
  if (!releases || !versions || versions->within(*releases) != Truth::yes) return false;
  const auto cuda = cell(&row, "cuda");
  return cuda.empty() || cut(snapshot.value(fact::cuda.of(package.name)), ".").first == cuda;
}

}  // namespace

std::vector<GpuRoute> gpu_routes(const Snapshot& snapshot, const Table& table) {
  std::vector<GpuRoute> routes;
  for (const auto& row : table.rows) {
    const Package* package = snapshot.package(cell(&row, "key"));
    if (package != nullptr && std::ranges::find(routes, package, &GpuRoute::package) == routes.end() &&
        route_fits(row, *package, snapshot))
      routes.push_back({package, &row});
  }
  return routes;
}

}  // namespace tensordoctor
