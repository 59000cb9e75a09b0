#include "facts/pep/range.hpp"

#include "base/text.hpp"

namespace tensordoctor {
namespace {

// Undoes Version::first_prerelease.
std::string bound_text(Version version) {
  if (version.dev == Number() && !version.pre) version.dev.reset();
  return version.text();
}

}  // namespace

Range Range::between(const Edge& low, const Edge& high) {
  Range range;
  if (low < high) range.intervals_.push_back({low, high});
  return range;
}

Range Range::everything() { return between({.infinity = -1}, {.infinity = 1}); }

Range Range::exactly(const Version& version) {
  const Version released = version.without_local();
  return between({.version = released}, {.version = released, .after = true});
}

Range Range::series(const Version& version) {
  return between({.version = version.base().first_prerelease()},
                 {.version = version.next_series().first_prerelease()});
}

Range Range::of(const Clause& clause) {
  const Version& version = clause.version;
  switch (clause.op) {
    case Operator::identical: {
      const auto parsed = Version::parse(clause.operand);
      return parsed ? exactly(*parsed) : everything();
    }
    case Operator::equal:
      return clause.wildcard ? series(version) : exactly(version);
    case Operator::unequal:
      return (clause.wildcard ? series(version) : exactly(version)).complement();
    case Operator::compatible:
      return between(
          {.version = version.first_prerelease()},
          {.version = version.prefix(version.release.size() - 1).next_series().first_prerelease()});
    case Operator::at_most:
      return between({.infinity = -1}, {.version = version, .after = true});
    case Operator::at_least:
      return between({.version = version.first_prerelease()}, {.infinity = 1});
    case Operator::below:
      return between({.infinity = -1}, {.version = version.first_prerelease()});
    case Operator::above:
      return between({.version = version, .after = true}, {.infinity = 1});
  }
  return {};
}

Range Range::of(const Specifier& specifier) {
  if (specifier.clauses.size() == 1) return of(specifier.clauses.front());
  Range range = everything();
  for (const auto& clause : specifier.clauses) range = range.intersection(of(clause));
  return range;
}

std::optional<Range> Range::parse(std::string_view text) {
  std::optional<Range> range;
  for (const auto alternative : split(text, '|')) {
    const auto specifier = Specifier::parse(alternative);
    if (!specifier || specifier->clauses.empty()) return std::nullopt;
    range =
        range ? range->complement().intersection(of(*specifier).complement()).complement() : of(*specifier);
  }
  return range;
}

Range Range::intersection(const Range& other) const {
  Range result;
  for (const auto& a : intervals_) {
    for (const auto& b : other.intervals_) {
      const Edge& low = std::max(a.low, b.low);
      const Edge& high = std::min(a.high, b.high);
      if (low < high) result.intervals_.push_back({low, high});
    }
  }
  return result;
}

Range Range::complement() const {
  Range result;
  Edge low{.infinity = -1};
  for (const auto& interval : intervals_) {
    if (low < interval.low) result.intervals_.push_back({low, interval.low});
    low = interval.high;
  }
  if (low.infinity != 1) result.intervals_.push_back({low, {.infinity = 1}});
  return result;
}

Truth Range::within(const Range& other) const {
  if (intersection(other).empty()) return Truth::no;
  return intersection(other.complement()).empty() ? Truth::yes : Truth::unknown;
}

Range Range::united(const Range& other) const {
  return complement().intersection(other.complement()).complement();
}

Range Range::and_older() const {
  return empty() ? Range() : between({.infinity = -1}, intervals_.back().high);
}

std::optional<Version> Range::upper_bound() const {
  if (empty() || intervals_.back().high.infinity != 0) return std::nullopt;
  return intervals_.back().high.version;
}

bool Range::precedes(const Range& other) const {
  return !empty() && !other.empty() && intervals_.back().high <= other.intervals_.front().low;
}

// "2.1.0" or "2.1.*", if that is all there is between the edges.
std::optional<std::string> Range::pin_text(const Edge& low, const Edge& high) {
  if (low.infinity != 0 || high.infinity != 0 || low.after) return std::nullopt;
  if (low.version == high.version) return low.version.text();
  const Version start = low.version.prefix(high.version.release.size());
  const Interval whole = series(start).intervals_.front();
  if (whole.low == low && whole.high == high) return start.text() + ".*";
  return std::nullopt;
}

// Neighbouring exclusions, as in "!=5.3.*,!=5.4.*", merge into one gap. Empty if no few pins fill it exactly.
Strings Range::pins_covering(const Interval& gap) {
  constexpr std::size_t most_pins = 64;
  Strings pins;
  for (Edge low = gap.low; pins.size() < most_pins;) {
    if (auto last = pin_text(low, gap.high)) {
      pins.push_back(std::move(*last));
      return pins;
    }
    // The widest series that starts here and ends inside the gap.
    std::optional<Edge> next;
    for (std::size_t parts = 1; parts <= gap.high.version.release.size() && !next; ++parts) {
      const Interval whole = series(low.version.prefix(parts)).intervals_.front();
      if (whole.low != low || whole.high >= gap.high) continue;
      pins.push_back(low.version.prefix(parts).text() + ".*");
      next = whole.high;
    }
    if (!next) break;
    low = *next;
  }
  return {};
}

std::string Range::specifier_text() const {
  if (empty()) return "<0";
  const Edge& low = intervals_.front().low;
  const Edge& high = intervals_.back().high;
  Strings clauses;
  const auto pin = pin_text(low, high);
  if (pin) clauses.push_back("==" + *pin);
  if (!pin && low.infinity == 0) clauses.push_back((low.after ? ">" : ">=") + bound_text(low.version));
  for (std::size_t i = 1; i < intervals_.size(); ++i) {
    for (const auto& gap : pins_covering({intervals_[i - 1].high, intervals_[i].low}))
      clauses.push_back("!=" + gap);
  }
  if (!pin && high.infinity == 0) clauses.push_back((high.after ? "<=" : "<") + bound_text(high.version));
  return join(clauses, ",");
}

}  // namespace tensordoctor
