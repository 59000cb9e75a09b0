#pragma once

#include "probes/readers/locks/lock.hpp"

namespace tensordoctor {

// Indexes into a lock's options.
using OptionSet = std::set<std::size_t>;

// What a lock installs with one Python on one platform, given some options.
struct LockedSet {
  struct Item {
    std::size_t entry;
    Truth applies;
    bool is_declared;
  };

  std::vector<Item> items;         // by name, and one for each
  bool is_supported = true;        // the lock was resolved for that Python and platform
  bool has_conflict = false;       // the options bring in others that exclude each other
  bool has_rival_entries = false;  // the markers asked for two versions of a package
};

class Selector {
 public:
  explicit Selector(const Lock& lock);

  // `target` has a Python with three numbers.
  [[nodiscard]] LockedSet select(const Target& target, const OptionSet& chosen) const;

  // Whether the lock lets this option be on together with those.
  [[nodiscard]] bool goes_with(std::size_t option, const OptionSet& others) const;

 private:
  struct Walk {
    std::vector<Truth> markers;
    std::vector<Truth> reached;     // by vertex
    std::vector<bool> is_declared;  // by entry
  };

  [[nodiscard]] Walk walk(const Target& target, const OptionSet& on) const;
  [[nodiscard]] LockedSet::Item choose(std::vector<LockedSet::Item> rivals, const Target& target,
                                       const Walk& walked) const;

  const Lock& lock_;
  std::vector<OptionSet> excluded_;                 // by each option
  std::vector<std::vector<std::size_t>> packages_;  // the entries of each name, the newest first
};

// Whether the package has no source archive, and no wheel for the target's platform.
bool lacks_platform(const Lock::Entry& entry, const Target& target);
// Whether it has no source archive, and its wheels for that platform are all for other Pythons.
bool lacks_python(const Lock::Entry& entry, const Target& target);

}  // namespace tensordoctor
