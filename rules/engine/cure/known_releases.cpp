#include "rules/engine/cure/known_releases.hpp"

#include "rules/engine/history/release_choice.hpp"
#include "rules/engine/inference/releases.hpp"

namespace tensordoctor {

KnownReleases::KnownReleases(const Environment& environment, const std::string& package) {
  if (const PackageHistory* history = history_of(environment, package)) {
    const ReleaseChoice choice(environment, package, *history);
    for (const auto& release : history->releases())
      all_.emplace_back(release.version, !release.is_yanked && choice.fits_python(release));
    return;
  }
  const auto python = installed_versions(environment, "python");
  for (const auto& release : declared_releases(environment.catalogue(), package)) {
    const auto pythons = Range::parse(release.requires_python);
    if (const auto version = Version::parse(release.version))
      all_.emplace_back(*version, !python || !pythons || python->within(*pythons) != Truth::no);
  }
  std::ranges::sort(all_);
}

std::vector<Version> KnownReleases::within(const Range& range) const {
  std::vector<Version> versions;
  for (auto each = all_.rbegin(); each != all_.rend(); ++each) {
    if (each->second && Range::exactly(each->first).within(range) == Truth::yes)
      versions.push_back(each->first);
  }
  return versions;
}

// Releases without a wheel are not listed, so a range with none of ours may still have some.
bool KnownReleases::rules_out(const Range& range) const {
  if (range.empty() || empty()) return range.empty();
  const auto is_in = [&](const auto& entry) {
    return Range::exactly(entry.first).within(range) == Truth::yes;
  };
  return Range::exactly(all_.back().first).precedes(range) ||
         (std::ranges::any_of(all_, is_in) && within(range).empty());
}

Range KnownReleases::up_to(const Version& release) const {
  const auto next = std::ranges::find_if(all_, [&](const auto& entry) { return entry.first > release; });
  return next == all_.end() ? Range::everything()
                            : Range::parse("<" + short_version(next->first)).value_or(Range::everything());
}

}  // namespace tensordoctor
