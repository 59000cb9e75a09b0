#include "rules/engine/cure/plan_state.hpp"

#include "rules/engine/checks/checks.hpp"
#include "rules/engine/cure/projection.hpp"
#include "rules/engine/history/pin_predictions.hpp"

namespace tensordoctor {
namespace {

// What leads from the end of `made` to the end of `wanted`.
std::vector<Change> changes_between(std::vector<Change> made, const std::vector<Change>& wanted) {
  std::vector<Change> rest = wanted;
  std::erase_if(rest, [&](const Change& change) { return has(made, change); });
  std::erase_if(made, [&](const Change& change) { return has(wanted, change); });
  for (auto& change : made) std::swap(change.before, change.after);
  return followed_by(std::move(made), rest);
}

void add_clashes_by_history(Snapshot& projected, const Environment& before,
                            const std::vector<Change>& changes) {
  const auto changes_package = [&](const std::string& name) {
    return std::ranges::count(changes, name, &Change::name) > 0;
  };
  std::vector<ImportFailure> failures = predict_from_pins(Environment(projected, before.catalogue()));
  const auto earlier = failures.empty() ? failures : predict_from_pins(before);
  for (auto& failure : failures) {
    if (failure.reach == ImportFailure::Reach::certain && !has(earlier, failure) &&
        (changes_package(failure.asker()) || changes_package(failure.provider)))
      projected.import_failures.push_back(std::move(failure));
  }
}

}  // namespace

std::string PlanJudge::key_of(const Finding& finding) const {
  if (finding.is(Trait::requirements)) return finding.subjects[0] + " needs " + finding.subjects[1];
  // One package may lack names of several others.
  if (has_no_rule(finding)) return finding.rule + " " + join(finding.subjects, " ");
  const bool is_check = environment_.catalogue().rule(finding.rule)->is_check;
  return is_check && !finding.subjects.empty() ? finding.rule + " " + finding.subjects[0] : finding.rule;
}

Severity PlanJudge::severity_in(const std::vector<Finding>& findings, const std::string& key) const {
  Severity worst = Severity::note;
  for (const auto& finding : findings)
    worst =
        std::max(worst, key_of(finding) == key ? finding.severity : severity_in(finding.consequences, key));
  return worst;
}

PlanState PlanJudge::judged(PlanState state) const {
  const Catalogue& catalogue = environment_.catalogue();
  const std::vector<Change> unseen =
      state.seen ? changes_between(state.seen->changes, state.changes) : state.changes;
  Snapshot projected = project_changes(
      state.seen ? Environment(state.seen->snapshot, catalogue) : environment_, unseen, by_conda_);
  // The wheels of these may never be read: they can be conda's, too large or too many.
  add_clashes_by_history(projected, environment_, unseen);
  state.snapshot = std::make_shared<Snapshot>(std::move(projected));
  Strings changed;
  state.cost = (state.tolerated.size() + state.uncovered.size()) * cost::new_warning;
  for (const auto& change : state.changes) {
    const auto& name = changed.emplace_back(distribution_in(change, catalogue, by_conda_));
    const bool moves = !change.before.empty() && change.before != change.after;
    const std::size_t weight = is_major_package(environment_, name) ? cost::major : cost::small;
    state.cost += moves && is_framework(environment_, name) ? cost::framework : weight;
  }
  state.open = logged_only_;
  std::erase_if(state.open, [&](const Finding& finding) {
    // Without a rule, any package may be a party.
    if (state.move.moves_everything && has_no_rule(finding)) return true;
    Strings parties = finding.subjects;
    for (const auto& fix : finding.fixes) {
      for (const auto& name : fix.packages()) parties.push_back(name);
    }
    return std::ranges::find_first_of(parties, changed) != parties.end();
  });
  Verdict verdict = judge(*state.snapshot, catalogue);
  apply_policy(policy_, catalogue, verdict);
  for (auto& finding : verdict.findings) {
    if (finding.severity != Severity::note) state.open.push_back(std::move(finding));
  }
  std::ranges::stable_sort(state.open, std::greater(), &Finding::severity);
  return state;
}

bool lies_behind(const Finding& finding, const std::vector<Finding>& earlier) {
  const auto root =
      std::ranges::find_if(finding.chain, [](const ImportStep& step) { return !step.package.empty(); });
  return root != finding.chain.end() && std::ranges::any_of(earlier, [&](const Finding& other) {
           const bool is_stopped =
               other.chain.empty() ? has(other.subjects, root->package)
                                   : std::ranges::count(other.chain, root->package, &ImportStep::package) > 0;
           return is_stopped && (other.severity == Severity::error || !other.chain.empty());
         });
}

}  // namespace tensordoctor
