#pragma once

#include <vector>

#include "facts/snapshot.hpp"
#include "facts/table.hpp"

namespace tensordoctor {

struct GpuRoute {
  const Package* package;
  const Table::Row* row;
};

// For each installed package, the first row of the table gpu-routes that fits its release and its build.
std::vector<GpuRoute> gpu_routes(const Snapshot& snapshot, const Table& table);

}  // namespace tensordoctor
