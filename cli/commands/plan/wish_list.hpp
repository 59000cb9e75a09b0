#pragma once

#include "cli/options.hpp"
#include "facts/pep/requirement.hpp"

namespace tensordoctor {

// What the user asks `plan` to install, without what markers rule out.
struct WishList {
  std::vector<Requirement> wanted;
  ByName<std::string> limits;  // from constraints files
  Strings remarks;
};

// Fails on a line that only the installer could follow, such as a URL or another index.
Result<WishList> read_wish_list(const Options& options, const Snapshot& snapshot);

}  // namespace tensordoctor
