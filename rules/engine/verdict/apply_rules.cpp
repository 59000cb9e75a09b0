#include "rules/engine/verdict/apply_rules.hpp"

#include <set>

namespace tensordoctor {
namespace {

// That of its first signature to match, with the origins of them all.
std::optional<LogMatch> match_of(const Rule& rule, const std::map<const Signature*, LogMatch>& matches) {
  std::optional<LogMatch> match;
  for (const auto& signature : rule.signatures) {
    const auto found = matches.find(&signature);
    if (found == matches.end()) continue;
    if (!match) match = found->second;
    for (const auto& origin : found->second.all_origins) add_once(match->all_origins, origin);
  }
  return match;
}

bool has_unsure_versions(const Snapshot& snapshot) {
  return snapshot.basis == Basis::report &&
         std::ranges::any_of(snapshot.packages, [](const auto& entry) { return entry.second.unsure; });
}

bool rests_on_inferred_state(const Condition& condition) {
  return has(inferred_states, condition.subject) ||
         std::ranges::any_of(condition.terms, rests_on_inferred_state);
}

// The same, without what may be wrong: versions that only prose gave, and the states that we inferred.
Snapshot without_doubtful_facts(Snapshot snapshot) {
  for (auto& [name, package] : snapshot.packages) {
    if (package.unsure && snapshot.basis == Basis::report)
      package = {.name = name, .origin = package.origin, .unsure = true};
  }
  std::erase_if(snapshot.facts, [](const auto& entry) { return has(inferred_states, entry.first); });
  return snapshot;
}

// A rule whose signature matched, and whose conditions do not hold.
struct Vetoed {
  const Rule* rule;
  LogMatch match;
};

// People mistype versions and we misread drivers, but programs do not mistype errors. So a line that nothing
// else explains gets the rules that only such a fact speaks against.
void reconsider_vetoed(const Environment& environment, std::vector<Vetoed> vetoed,
                       std::vector<Finding>& findings) {
  std::set<Origin> explained;
  for (const auto& finding : findings) {
    if (finding.logged)
      explained.insert(finding.logged->all_origins.begin(), finding.logged->all_origins.end());
  }
  std::erase_if(vetoed, [&](const Vetoed& each) { return explained.contains(each.match.origin); });
  if (vetoed.empty()) return;

  const Snapshot snapshot = without_doubtful_facts(environment.snapshot());
  const Environment doubted(snapshot, environment.catalogue());
  for (const auto& [rule, match] : vetoed) {
    const Evaluation evaluation(*rule, doubted);
    if (evaluation.holds() == Truth::no) continue;
    Finding& finding = findings.emplace_back(make_finding(*rule, evaluation, doubted, &match));
    finding.status = Status::likely;
    for (auto& evidence : finding.evidence) {
      const Package* typed = environment.snapshot().package(evidence.text);
      if (typed != nullptr && typed->unsure) evidence.text = typed->label() + ", which may be mistyped";
    }
  }
}

}  // namespace

void apply_rules(const Environment& environment, const std::vector<Log>& logs, Verdict& verdict) {
  const bool prose_may_veto = !logs.empty() && has_unsure_versions(environment.snapshot());
  const auto log_may_overrule = [&](const Rule& rule) {
    return prose_may_veto || (!logs.empty() && (rule.log_suffices || rests_on_inferred_state(rule.when)));
  };
  // Most rules need a line of the log, and are not worth evaluating without it.
  std::vector<std::pair<const Rule*, std::optional<Evaluation>>> open;
  std::vector<const Signature*> signatures;
  for (const auto& rule : environment.catalogue().rules.get()) {
    if (rule.is_check || !rule.withdrawn.empty() || (rule.needs_log && logs.empty())) continue;
    std::optional<Evaluation> evaluation;
    if (!rule.needs_log && evaluation.emplace(rule, environment).holds() == Truth::no &&
        !log_may_overrule(rule))
      continue;
    open.emplace_back(&rule, std::move(evaluation));
    for (const auto& signature : rule.signatures) signatures.push_back(&signature);
  }

  const auto matches = match_signatures(signatures, logs);
  std::vector<Vetoed> vetoed;
  for (const auto& [rule, evaluated] : open) {
    const std::optional<LogMatch> match = match_of(*rule, matches);
    if (!evaluated && !match) continue;
    const Evaluation evaluation = evaluated ? *evaluated : Evaluation(*rule, environment);
    const Status status = evaluation.status(match.has_value());
    if (status == Status::undecided)
      verdict.undecided.push_back({rule->id, evaluation.reason(), rule->severity, evaluation.grounds()});
    if (status >= Status::likely)
      verdict.findings.push_back(make_finding(*rule, evaluation, environment, match ? &*match : nullptr));
    if (status == Status::quiet && match && log_may_overrule(*rule)) vetoed.push_back({rule, *match});
  }
  reconsider_vetoed(environment, std::move(vetoed), verdict.findings);
}

}  // namespace tensordoctor
