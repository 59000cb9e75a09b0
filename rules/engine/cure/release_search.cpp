#include "rules/engine/cure/release_search.hpp"

#include "rules/engine/checks/demands.hpp"
#include "rules/engine/cure/projection.hpp"
#include "rules/engine/history/release_choice.hpp"

namespace tensordoctor {
namespace {

// Each costs a download.
constexpr int most_steps_back = 6;
constexpr int most_halvings = 16;

std::uint64_t part_of(const Version& version, std::size_t place) {
  return place < version.release.size() ? parse_number(version.release[place].text()).value_or(0) : 0;
}

Version with_part(const Version& version, std::size_t place, std::uint64_t value) {
  Version result = version.prefix(place + 1);
  result.release.back() = Number(std::to_string(value));
  return result;
}

// No installer lists releases in a form for programs, so it is the numbers that are halved. The result is
// above `low`, and at most `high`.
Version halfway(const Version& low, const Version& high) {
  for (std::size_t place = 0; place < high.release.size(); ++place) {
    if (part_of(low, place) < part_of(high, place))
      return with_part(low, place, (part_of(low, place) + part_of(high, place) + 1) / 2);
  }
  return high;
}

std::string range_asked_of(const Environment& environment, const std::string& provider,
                           const std::string& asker) {
  std::string text;
  auto demands = collect_demands(environment);
  for (const auto& demand : demands[provider]) {
    const std::string more = demand.requirement.specifier.text();
    if (demand.requirer->name == asker && !more.empty()) text += "," + more;
  }
  return text;
}

}  // namespace

ReleaseSearch::ReleaseSearch(const Environment& environment, std::vector<Change> changes,
                             Negotiation& negotiation, Previewer preview, const Finding& finding)
    : environment_(environment),
      changes_(std::move(changes)),
      negotiation_(negotiation),
      preview_(std::move(preview)),
      rule_(finding.rule) {
  for (const auto& failure : environment.snapshot().import_failures) {
    if (failure.chain == finding.chain && failure.asker() != failure.provider) failure_ = &failure;
  }
}

// Its installed version, if a search is called for.
std::optional<Version> ReleaseSearch::searchable(const std::string& name) const {
  const Package* package = environment_.snapshot().package(name);
  if (!preview_ || package == nullptr || history_of(environment_, name) != nullptr ||
      !negotiation_.why_fixed(name).empty())
    return std::nullopt;
  const auto version = Version::parse(package->version);
  return version ? std::optional(version->without_local()) : std::nullopt;
}

std::optional<Version> ReleaseSearch::newest(const std::string& name, const std::string& specifier) {
  const Proposal answer = negotiation_.look_up(
      {.wanted = {{name, specifier + range_asked_of(environment_, name, failure_->asker())}},
       .without_dependencies = true});
  const auto version = answer && answer->size() == 1 ? Version::parse(answer->front().after) : std::nullopt;
  return version && !version->is_prerelease() ? std::optional(version->without_local()) : std::nullopt;
}

bool ReleaseSearch::works(const std::string& name, const Version& release) {
  const Change change{
      .name = name, .before = environment_.snapshot().package(name)->version, .after = release.text()};
  const auto seen = preview_(followed_by(changes_, {change}));
  const auto is_alike = [&](const ImportFailure& other) {
    // A release that lacks the whole module provides nothing.
    return other.asker() == failure_->asker() &&
           cut(other.module, ".").first == cut(failure_->module, ".").first;
  };
  return seen && std::ranges::count(seen->changes, name, &Change::name) > 0 &&
         std::ranges::none_of(seen->snapshot.import_failures, is_alike);
}

// Narrows two releases, of which just one works, to neighbours.
std::pair<Version, Version> ReleaseSearch::bisect(const std::string& name, Version low, Version high,
                                                  bool low_works) {
  Version floor = low;  // no release lies between `low` and this
  for (int step = 0; step < most_halvings && floor < high; ++step) {
    const Version middle = halfway(floor, high);
    const auto release = newest(name, ">" + low.text() + ",<" + middle.text());
    if (release && works(name, *release) != low_works) {
      high = *release;
    } else {
      low = release.value_or(low);
      floor = middle;
    }
  }
  return {low, high};
}

std::optional<Move> ReleaseSearch::upwards(const std::string& name, const Version& installed) {
  const auto latest = newest(name, ">" + installed.text());
  if (!latest || !works(name, *latest)) return std::nullopt;
  const Version first = bisect(name, installed, *latest, false).second;
  return Move{.constraints = {
                  {name, ">=" + short_version(first) + ",<" + first.prefix(2).next_series().text(), rule_}}};
}

// The oldest releases may lack it too, so the steps back start small.
std::optional<Move> ReleaseSearch::downwards(const std::string& name, const Version& installed) {
  Version failing = installed;
  Version ceiling = installed;
  for (int step = 0; step < most_steps_back; ++step) {
    auto release = newest(name, "<" + ceiling.text());
    if (!release) release = newest(name, "<" + failing.prefix(2).text());
    if (!release) break;
    if (works(name, *release)) {
      const auto [last, first_without] = bisect(name, *release, failing, true);
      return Move{
          .constraints = {{name, ">=" + last.prefix(2).text() + ",<" + short_version(first_without), rule_}}};
    }
    failing = *release;
    const std::uint64_t minor = part_of(failing, 1);
    ceiling = with_part(failing, 1, minor - std::min(minor, (std::uint64_t{2} << step) - 1));
  }
  return std::nullopt;
}

std::vector<Move> ReleaseSearch::move_provider() {
  const auto installed = failure_ == nullptr ? std::nullopt : searchable(failure_->provider);
  if (!installed) return {};
  auto move = upwards(failure_->provider, *installed);
  if (!move) move = downwards(failure_->provider, *installed);
  return move ? std::vector{*move} : std::vector<Move>{};
}

std::vector<Move> ReleaseSearch::move_asker() {
  const auto installed = failure_ == nullptr ? std::nullopt : searchable(failure_->asker());
  const auto move = installed ? upwards(failure_->asker(), *installed) : std::nullopt;
  return move ? std::vector{*move} : std::vector<Move>{};
}

}  // namespace tensordoctor
