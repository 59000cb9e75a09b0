#pragma once

#include "rules/engine/history/presence.hpp"
#include "rules/engine/language/environment.hpp"

namespace tensordoctor {

// Null if there is none. A distribution that stands in for another, such as tensorflow-cpu, has that one's.
const PackageHistory* history_of(const Environment& environment, std::string_view distribution);

// What the installed version may be; for Python, its minor version. Nothing if that is not known.
std::optional<Range> installed_versions(const Environment& environment, std::string_view package);

// "1.13" for 1.13.0.
std::string short_version(const Version& version);

// Neighbouring releases, as places in a history's list.
struct Span {
  std::size_t first = 0;
  std::size_t last = 0;
};

// A package's releases, seen from the one that is installed.
class ReleaseChoice {
 public:
  ReleaseChoice(const Environment& environment, std::string package, const PackageHistory& history);

  [[nodiscard]] const PackageHistory& history() const { return history_; }
  [[nodiscard]] const std::string& package() const { return package_; }
  [[nodiscard]] const Version& version(std::size_t place) const { return history_.releases()[place].version; }
  [[nodiscard]] bool is_installed_known() const { return installed_.has_value(); }
  [[nodiscard]] bool is_newer_than_history() const;

  // The releases that may be the installed one.
  [[nodiscard]] std::vector<std::size_t> candidates() const;

  // Clears the releases that cannot be imported with the installed release of `other`.
  void rule_out_clashes(const std::string& other, std::vector<bool>& works) const;

  // The nearest releases that work, from `place` on in that direction.
  [[nodiscard]] static std::optional<Span> nearest(const std::vector<bool>& works, std::size_t place,
                                                   bool is_upwards);

  // Nothing if each of them is yanked, or has no wheel for this Python.
  [[nodiscard]] std::optional<Fix> install(Span span) const;

  // "<1.13", or ">=2.1,<2.4".
  [[nodiscard]] std::string specifier(Span span) const;

  [[nodiscard]] bool fits_python(const Release& release) const;

 private:
  const Environment& environment_;
  std::string package_;
  const PackageHistory& history_;
  std::optional<Range> installed_;
  std::optional<Version> python_;
};

}  // namespace tensordoctor
