#pragma once

#include "rules/engine/history/package_history.hpp"

namespace tensordoctor {

// Something that code asks of a package.
struct NameNeed {
  enum class Kind { unknown, module, name, keyword, member };

  Kind kind = Kind::unknown;
  std::string owner;  // a module; for a keyword "function" or "Class.method"; for a member the class
  std::string name;   // empty for a module

  bool operator==(const NameNeed&) const = default;
};

// Whether a release has something. `unlisted` is for a module whose source does not show it, but which has
// names that no source shows.
enum class Presence { no, unlisted, unknown, yes };

// For each of the history's releases. One that was not read is like its neighbours, if they agree.
std::vector<Presence> presence_of(const PackageHistory& history, const NameNeed& need);

// What the last release has that is spelt nearly like it. Empty if nothing is.
std::string nearest_name(const PackageHistory& history, const NameNeed& need, std::size_t release);

// The names of a class's bases, in any release.
Strings bases_of(const PackageHistory& history, std::string_view type);

}  // namespace tensordoctor
