#include "cli/commands/fix/bounds.hpp"

#include "base/text.hpp"

namespace tensordoctor {
namespace {

// As floors, ceilings and exclusions only.
std::vector<Clause> plain_clauses(const Range& range) {
  std::vector<Clause> clauses;
  for (const auto& clause : Specifier::parse(range.specifier_text()).value_or(Specifier{}).clauses) {
    if (clause.op != Operator::equal) {
      clauses.push_back(clause);
      continue;
    }
    clauses.push_back({Operator::at_least, clause.version});
    clauses.push_back(clause.wildcard ? Clause{Operator::below, clause.version.next_series()}
                                      : Clause{Operator::at_most, clause.version});
  }
  return clauses;
}

class Bound {
 public:
  explicit Bound(Version inside) : inside_(std::move(inside)) {}

  // A clause that would shut the version out is passed over, and its side left to be closed anew.
  void narrow(const Clause& clause) {
    if (clause.op == Operator::unequal) {
      if (clause.admits(inside_)) exclusions_.push_back(clause);
      return;
    }
    const bool is_floor = clause.op == Operator::at_least || clause.op == Operator::above;
    auto& side = is_floor ? floor_ : ceiling_;
    if (!clause.admits(inside_)) {
      (is_floor ? has_lost_floor_ : has_lost_ceiling_) = true;
    } else if (!side || (is_floor ? clause.version > side->version : clause.version < side->version) ||
               (clause.version == side->version && !clause.admits(clause.version))) {
      side = clause;
    }
  }

  void close_lost_sides(bool breaks_by_minor) {
    if (has_lost_floor_ && !floor_) narrow({Operator::at_least, std::min(inside_.prefix(2), inside_)});
    if (has_lost_ceiling_ && !ceiling_)
      narrow({Operator::below, inside_.prefix(breaks_by_minor ? 2 : 1).next_series()});
  }

  [[nodiscard]] std::string text() const {
    const auto is_inside = [&](const Version& version) {
      return (!floor_ || floor_->admits(version)) && (!ceiling_ || ceiling_->admits(version));
    };
    Strings clauses;
    if (floor_) clauses.push_back((floor_->op == Operator::above ? ">" : ">=") + floor_->version.text());
    for (const auto& exclusion : exclusions_) {
      if (is_inside(exclusion.version)) add_once(clauses, exclusion.text());
    }
    if (ceiling_)
      clauses.push_back((ceiling_->op == Operator::below ? "<" : "<=") + ceiling_->version.text());
    return join(clauses, ",");
  }

 private:
  Version inside_;
  std::optional<Clause> floor_;
  std::optional<Clause> ceiling_;
  std::vector<Clause> exclusions_;
  bool has_lost_floor_ = false;
  bool has_lost_ceiling_ = false;
};

}  // namespace

bool admits(const Range& range, const Version& version) {
  return Range::exactly(version).within(range) == Truth::yes;
}

std::string bound_for(const VersionMove& move, const Range& declared) {
  const Version after = move.after.without_local();
  Bound bound(after);
  for (const auto& clause : plain_clauses(declared)) bound.narrow(clause);
  // One release is what a resolver was asked for, and says nothing of those beyond it.
  const bool is_one_release = move.wanted.within(Range::exactly(after)) == Truth::yes;
  for (const auto& clause : is_one_release ? std::vector<Clause>{} : plain_clauses(move.wanted)) {
    // "Newer than this" does not say which release is new enough.
    bound.narrow(clause.op == Operator::above ? Clause{Operator::at_least, after} : clause);
  }
  const Range so_far = Range::parse(bound.text()).value_or(Range::everything());
  if (move.before ? admits(so_far, *move.before) : bound.text().empty())
    bound.narrow({move.before > after ? Operator::at_most : Operator::at_least, after});
  bound.close_lost_sides(move.is_framework || after.release.front() == Number());
  return bound.text();
}

}  // namespace tensordoctor
