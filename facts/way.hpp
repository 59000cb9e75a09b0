#pragma once

#include <set>
#include <string>
#include <vector>

#include "facts/snapshot.hpp"

namespace tensordoctor {

// One thing that is decided when a project is installed.
struct Choice {
  // `platform` is one other than the target's. A member is a project in a workspace.
  enum class Kind { file, environment, platform, python, member, extra, group };

  Kind kind = Kind::file;
  std::string name;

  // Whether it adds packages to what the other choices install.
  [[nodiscard]] bool is_optional() const { return kind >= Kind::member; }
  auto operator<=>(const Choice&) const = default;
};

// One way to install a project, such as Python 3.12 with the extra gpu. Empty for the only or the plain way.
using Way = std::set<Choice>;

// The most different sets of packages that one run judges.
constexpr std::size_t most_variants = 64;

// One set of packages, and the ways that install it.
struct Variant {
  std::vector<Way> ways;
  Snapshot snapshot;

  [[nodiscard]] bool is_for_another_platform() const;
};

// "Python 3.12 with extra gpu".
std::string way_name(const Way& way);

// Says briefly which of `all` these are, as in "Python 3.9 and 3.10; extra old". Empty if they are all.
std::string describe_ways(const std::set<Way>& some, const std::set<Way>& all);

// Widens what `shown` says of the version, to take in that of the same package in another way.
void add_version_of(const Package& other, Package& shown);

// What a report shows of them together. A package whose version differs has the alternatives as its range,
// and one that some lack is unsure.
Snapshot overview_of(const std::vector<Variant>& variants);

}  // namespace tensordoctor
