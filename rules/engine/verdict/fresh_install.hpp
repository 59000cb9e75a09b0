#pragma once

#include "facts/snapshot.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

struct FreshInstall {
  Snapshot snapshot;
  Strings picked;  // the packages whose version is our guess
};

// What an installer may make of requirements that leave versions open: the newest release we know that
// fits the rest. This is no resolver, since it never goes back on a choice.
FreshInstall pick_newest(const Snapshot& requirements, const Catalogue& catalogue);

}  // namespace tensordoctor
