#pragma once

#include <functional>
#include <memory>

#include "facts/resolver_request.hpp"

namespace tensordoctor {

// The environment as it would be, read from the new releases' own files.
struct Preview {
  Snapshot snapshot;
  std::vector<Change> changes;  // that it shows: those asked for, less any whose files could not be had
};

// Null if there is nothing to see.
using Previewer = std::function<std::shared_ptr<const Preview>(const std::vector<Change>&)>;

}  // namespace tensordoctor
