#include "pipeline/verdict.hpp"

#include "rules/engine/verdict/conclusion.hpp"

namespace tensordoctor {

Verdict verdict_on(const Observation& observed, const Catalogue& catalogue, const Policy& policy) {
  Verdict verdict = judge(observed.snapshot, catalogue, observed.logs);
  apply_policy(policy, catalogue, verdict);
  verdict.conclusion = conclude(Environment(observed.snapshot, catalogue), observed.logs, verdict);
  return verdict;
}

}  // namespace tensordoctor
