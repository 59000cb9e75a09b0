#include "pipeline/verdict.hpp"

#include "base/parallel_for.hpp"
#include "rules/engine/cure/fitted_fix.hpp"
#include "rules/engine/verdict/conclusion.hpp"
#include "rules/engine/verdict/each_way.hpp"

namespace tensordoctor {
namespace {

std::vector<Verdict> judge_variants(const Observation& observed, const Catalogue& catalogue) {
  std::vector<Verdict> verdicts(observed.variants.size());
  parallel_for(verdicts.size(), 2, [&](std::size_t i) {
    verdicts[i] = judge(observed.variants[i].snapshot, catalogue, observed.logs);
  });
  return verdicts;
}

const Snapshot& snapshot_of_first_finding(const Observation& observed, const Verdict& verdict) {
  for (const auto& [ways, snapshot] : observed.variants) {
    if (!verdict.findings.empty() && has(verdict.findings.front().ways, way_name(ways.front())))
      return snapshot;
  }
  return observed.snapshot;
}

}  // namespace

Verdict findings_in(const Observation& observed, const Catalogue& catalogue) {
  if (observed.variants.empty()) return judge(observed.snapshot, catalogue, observed.logs);
  return merge_verdicts(observed.variants, judge_variants(observed, catalogue));
}

Verdict verdict_on(const Observation& observed, const Catalogue& catalogue, const Policy& policy) {
  Verdict verdict = findings_in(observed, catalogue);
  apply_policy(policy, catalogue, verdict);
  const Environment environment(snapshot_of_first_finding(observed, verdict), catalogue);
  fit_first_fix(environment, verdict.findings);
  if (observed.variants.empty()) verdict.conclusion = conclude(environment, observed.logs, verdict);
  // It is clear only if every way is.
  for (const auto& variant : observed.variants) {
    if (variant.is_for_another_platform()) continue;
    const Conclusion own = conclude(Environment(variant.snapshot, catalogue), observed.logs, verdict);
    if (verdict.conclusion.question.empty() || own.outcome != Outcome::clear) verdict.conclusion = own;
    if (own.outcome != Outcome::clear) break;
  }
  return verdict;
}

}  // namespace tensordoctor
