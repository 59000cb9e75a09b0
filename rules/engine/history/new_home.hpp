#pragma once

#include "rules/engine/history/presence.hpp"

namespace tensordoctor {

// Where a module's contents or a name can be imported from, now that the old path is gone.
struct NewHome {
  std::string module;
  std::string package;  // empty if it is the same one, or not known

  bool operator==(const NewHome&) const = default;
};

// `last` is the last release that had it at the old path, and `now` the one to look in. A namesake with no
// tie to the old definition does not count.
std::optional<NewHome> find_new_home(const Histories& histories, const PackageHistory& history,
                                     const NameNeed& need, std::size_t last, std::size_t now);

}  // namespace tensordoctor
