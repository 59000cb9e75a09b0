#include "rules/engine/cure/moves.hpp"

#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

Move constrained(const std::string& name, const std::string& specifier, const Finding& finding) {
  return {.constraints = {{name, specifier, finding.rule}}};
}

bool is_too_old_for(const Constraint& constraint, const Environment& environment) {
  const Package* installed = environment.snapshot().package(constraint.name());
  const auto wanted = Range::parse(constraint.specifier);
  return installed != nullptr && wanted && installed->versions().value_or(Range()).precedes(*wanted);
}

// The resolver can work out the dependency, given the package that needs it: as it is, newer, or older.
std::vector<Move> requirement_moves(const Finding& finding, const Environment& environment) {
  const std::string& name = finding.subjects.front();
  std::vector<Move> moves{{.steady = {name}}};
  for (const auto& install : finding.fixes.front().install) {
    if (finding.is(Trait::names_a_range))
      moves.front().constraints.push_back({install.package, install.specifier, finding.rule});
  }
  if (const auto version = Version::parse(environment.package(name)->version)) {
    moves.push_back(constrained(name, ">" + version->without_local().text(), finding));
    // Stay within the major version: very old releases declare no requirements, and so would seem to fit.
    moves.push_back(constrained(
        name, ">=" + version->prefix(1).text() + ",<" + version->without_local().text(), finding));
    // Newer releases seldom lower a floor, and pip may download every one of them to learn that.
    const auto& needs = moves.front().constraints;
    if (!needs.empty() && is_too_old_for(needs.front(), environment)) std::swap(moves[1], moves[2]);
    // But a floor may have come with this major version.
    if (const auto major = parse_number(version->release.front().text()).value_or(0); major > 0)
      moves.push_back(constrained(name, "==" + std::to_string(major - 1) + ".*", finding));
  }
  return moves;
}

bool needs_a_person(const Fix& fix, const Environment& environment) {
  const auto is_odd = [](const Install& install) {
    return !Requirement::parse(install.package + install.specifier) || contains(install.specifier, "===");
  };
  const auto is_elsewhere = [&](const std::string& name) {
    const Package* package = environment.snapshot().package(name);
    return package != nullptr &&
           !package->location.starts_with(environment.snapshot().value(fact::python_prefix));
  };
  return !fix.unset.empty() || !fix.build.empty() || fix.advice_comes_first || fix.without_isolation ||
         fix.wheels_only || std::any_of(fix.install.begin(), fix.install.end(), is_odd) ||
         std::any_of(fix.remove.begin(), fix.remove.end(), is_elsewhere);
}

Move move_for(const Fix& fix, const Finding& finding, const Snapshot& snapshot) {
  Move move;
  for (const auto& name : fix.remove) {
    if (snapshot.packages.contains(name)) move.removed.push_back(name);
  }
  for (const auto& install : fix.install) {
    const Constraint constraint{install.package, install.specifier, finding.rule, install.is_companion};
    const Package* installed = snapshot.package(constraint.name());
    const bool was_removed = std::erase(move.removed, constraint.name()) > 0;
    const bool is_reinstall = installed != nullptr && (fix.reinstall || was_removed);
    // Only conda knows of a C library.
    if (fix.reinstall && installed == nullptr && snapshot.conda_packages.contains(install.package)) {
      move.reinstalled.push_back(install.package);
      continue;
    }
    if (is_reinstall) move.reinstalled.push_back(installed->name);
    if (installed != nullptr && install.specifier == ">" + std::string(cut(installed->version, "+").first))
      move.reaches_far = true;
    if (!is_reinstall || (!install.specifier.empty() && install.specifier != "==" + installed->version))
      move.constraints.push_back(constraint);
  }
  return move;
}

}  // namespace

Move Move::then(const Move& next) const {
  Move sum = *this;
  sum.reaches_far = reaches_far || next.reaches_far;
  sum.moves_everything = moves_everything || next.moves_everything;
  if (sum.day.empty()) sum.day = next.day;
  for (const auto& constraint : next.constraints) {
    // A date yields to a rule.
    std::erase_if(sum.constraints, [&](const Constraint& own) {
      return own.only_follows && !constraint.only_follows && own.name() == constraint.name();
    });
    if (!has(sum.constraints, constraint)) sum.constraints.push_back(constraint);
  }
  for (const auto& name : next.steady) add_once(sum.steady, name);
  for (const auto& name : next.removed) add_once(sum.removed, name);
  for (const auto& name : next.reinstalled) add_once(sum.reinstalled, name);
  return sum;
}

bool Move::constrains(std::string_view name) const {
  return std::any_of(constraints.begin(), constraints.end(),
                     [&](const Constraint& constraint) { return constraint.name() == name; });
}

std::vector<Move> moves_for(const Finding& finding, const Environment& environment) {
  if (finding.is(Trait::requirements)) return requirement_moves(finding, environment);
  std::vector<Move> moves;
  for (const auto& fix : finding.fixes) {
    if (needs_a_person(fix, environment) && !finding.is(Trait::stale_record)) continue;
    // Removing is always the cheapest, but where a rule hedges it, only the user knows if the package is
    // needed.
    if (fix.install.empty() && !fix.advice.empty() && !moves.empty()) continue;
    if (Move move = move_for(fix, finding, environment.snapshot()); move != Move{}) moves.push_back(move);
  }
  if (finding.is(Trait::needs_other_release)) {
    const Package* package = environment.package(finding.subjects.front());
    if (package != nullptr && Version::parse(package->version))
      moves.push_back(constrained(package->name, "!=" + package->version, finding));
  }
  return moves;
}

std::vector<Move> retreats_from(const Finding& finding, const std::vector<Change>& changes) {
  std::vector<Move> moves;
  for (const auto& change : changes) {
    const auto after = Version::parse(change.after);
    if (finding.is(Trait::requirements) || !has(finding.subjects, change.name) || !after) continue;
    const std::string series = after->prefix(2).text();
    moves.push_back(constrained(
        change.name, Version::parse(change.before) < after ? "<" + series : "!=" + series + ".*", finding));
  }
  return moves;
}

}  // namespace tensordoctor
