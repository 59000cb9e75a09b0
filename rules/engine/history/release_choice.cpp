#include "rules/engine/history/release_choice.hpp"

namespace tensordoctor {

const PackageHistory* history_of(const Environment& environment, std::string_view distribution) {
  const Histories& histories = environment.catalogue().histories;
  const auto found = histories.find(environment.provided_name(distribution));
  return found == histories.end() ? nullptr : &found->second;
}

std::optional<Range> installed_versions(const Environment& environment, std::string_view package) {
  if (package == "python") {
    const auto version = Version::parse(environment.snapshot().value(fact::python_version));
    return version && version->release.size() > 1 ? std::optional(Range::exactly(version->prefix(2)))
                                                  : std::nullopt;
  }
  const Package* installed = environment.package(package);
  if (installed == nullptr || (installed->version.empty() && installed->range.empty())) return std::nullopt;
  return installed->versions();
}

std::string short_version(const Version& version) {
  const bool is_first =
      version.is_plain_release() && version.release.size() == 3 && version.release[2] == Number();
  return (is_first ? version.prefix(2) : version).text();
}

ReleaseChoice::ReleaseChoice(const Environment& environment, std::string package,
                             const PackageHistory& history)
    : environment_(environment),
      package_(std::move(package)),
      history_(history),
      installed_(installed_versions(environment, package_)),
      python_(Version::parse(environment.snapshot().value(fact::python_version))) {}

bool ReleaseChoice::is_newer_than_history() const {
  return installed_ && Range::exactly(history_.releases().back().version).precedes(*installed_);
}

bool ReleaseChoice::fits_python(const Release& release) const {
  const auto pythons = python_ && !release.pythons.empty() ? Range::parse(release.pythons) : std::nullopt;
  return !pythons || Range::series(python_->prefix(2)).within(*pythons) != Truth::no;
}

// For a version that is not listed, such as a nightly, the releases on either side of it.
std::vector<std::size_t> ReleaseChoice::candidates() const {
  const auto& releases = history_.releases();
  std::vector<std::size_t> places;
  std::size_t older = 0;
  for (std::size_t i = 0; i < releases.size(); ++i) {
    const Range own = Range::exactly(releases[i].version);
    if (installed_ ? own.within(*installed_) == Truth::yes : fits_python(releases[i])) places.push_back(i);
    if (installed_ && own.precedes(*installed_)) ++older;
  }
  if (!places.empty()) return places;
  if (older > 0) places.push_back(older - 1);
  if (installed_ && older < releases.size()) places.push_back(older);
  return places.empty() ? std::vector{releases.size() - 1} : places;
}

void ReleaseChoice::rule_out_clashes(const std::string& other, std::vector<bool>& works) const {
  const auto theirs = installed_versions(environment_, other);
  if (!theirs) return;
  const auto rule_out = [&](const Range& versions) {
    for (std::size_t i = 0; i < works.size(); ++i)
      works[i] = works[i] && Range::exactly(version(i)).within(versions) != Truth::yes;
  };
  for (const auto& clash : history_.clashes_with(environment_.provided_name(other))) {
    if (theirs->within(clash.lacking) == Truth::yes) rule_out(clash.asking);
  }
  const PackageHistory* asker = history_of(environment_, other);
  if (asker == nullptr) return;
  for (const auto& clash : asker->clashes_with(environment_.provided_name(package_))) {
    if (theirs->within(clash.asking) == Truth::yes) rule_out(clash.lacking);
  }
}

std::optional<Span> ReleaseChoice::nearest(const std::vector<bool>& works, std::size_t place,
                                           bool is_upwards) {
  // Going down, it ends by wrapping round.
  while (place < works.size() && !works[place]) place = is_upwards ? place + 1 : place - 1;
  if (place >= works.size()) return std::nullopt;
  Span span{place, place};
  while (span.first > 0 && works[span.first - 1]) --span.first;
  while (span.last + 1 < works.size() && works[span.last + 1]) ++span.last;
  return span;
}

std::string ReleaseChoice::specifier(Span span) const {
  const auto& releases = history_.releases();
  const Range oldest = Range::exactly(version(span.first));
  Strings clauses;
  // An installer takes the newest that fits, so a lower bound is needed only to move up.
  if (installed_ ? !oldest.precedes(*installed_) : span.first > 0)
    clauses.push_back(">=" + short_version(version(span.first)));
  if (span.last + 1 < releases.size()) {
    clauses.push_back("<" + short_version(version(span.last + 1)));
  } else if (is_newer_than_history()) {
    clauses.push_back("<=" + version(span.last).text());
  }
  return join(clauses, ",");
}

std::optional<Fix> ReleaseChoice::install(Span span) const {
  const auto& releases = history_.releases();
  while (span.first < span.last && releases[span.first].is_yanked) ++span.first;
  for (std::size_t i = span.first; i <= span.last; ++i) {
    if (!releases[i].is_yanked && fits_python(releases[i]))
      return Fix{.install = {{package_, specifier(span)}}};
  }
  return std::nullopt;
}

}  // namespace tensordoctor
