#include "rules/engine/verdict/policy.hpp"

namespace tensordoctor {
namespace {

Ignore* ignore_for(const Finding& finding, std::vector<Ignore>& ignores) {
  for (auto& ignore : ignores) {
    if (ignore.state != Ignore::State::expired && ignore.rule == finding.rule &&
        (ignore.package.empty() || has(finding.subjects, ignore.package)))
      return &ignore;
  }
  return nullptr;
}

// A finding's consequences go with it.
void set_aside_ignored(std::vector<Finding>& findings, Verdict& verdict) {
  for (auto& finding : findings) {
    if (Ignore* ignore = ignore_for(finding, verdict.ignores)) {
      ignore->state = Ignore::State::used;
      finding.ignored_because = ignore->reason;
      verdict.ignored.push_back(finding);
    } else {
      set_aside_ignored(finding.consequences, verdict);
    }
  }
  std::erase_if(findings, [](const Finding& finding) { return !finding.ignored_because.empty(); });
}

void set_severities(std::vector<Finding>& findings, const ByName<Severity>& severities) {
  for (auto& finding : findings) {
    set_severities(finding.consequences, severities);
    for (const auto& consequence : finding.consequences) {
      if (severities.contains(consequence.rule))
        finding.severity = std::max(finding.severity, consequence.severity);
    }
    if (const auto chosen = severities.find(finding.rule); chosen != severities.end())
      finding.severity = chosen->second;
    finding.harmless = finding.harmless && finding.severity == Severity::note;
  }
}

// A check speaks of any package, so it is the same finding only if it names no new one.
bool is_in(const std::vector<Finding>& baseline, const Finding& finding, bool is_check) {
  return std::any_of(baseline.begin(), baseline.end(), [&](const Finding& known) {
    const auto is_known = [&](const std::string& subject) { return has(known.subjects, subject); };
    return known.rule == finding.rule && known.severity >= finding.severity &&
           (!is_check || std::all_of(finding.subjects.begin(), finding.subjects.end(), is_known));
  });
}

}  // namespace

void apply_policy(const Policy& policy, const Catalogue& catalogue, Verdict& verdict) {
  verdict.configuration = policy.remarks;
  verdict.configuration.insert(verdict.configuration.end(), catalogue.amendments.begin(),
                               catalogue.amendments.end());
  verdict.ignores = policy.ignores;
  for (auto& ignore : verdict.ignores) {
    if (!ignore.expires.empty() && ignore.expires < policy.today) ignore.state = Ignore::State::expired;
  }
  set_aside_ignored(verdict.findings, verdict);
  set_severities(verdict.findings, policy.severities);
  for (auto& finding : verdict.findings)
    finding.in_baseline = is_in(policy.baseline, finding, catalogue.rule(finding.rule)->is_check);
  if (policy.severities.empty() && policy.baseline.empty()) return;
  std::stable_sort(verdict.findings.begin(), verdict.findings.end(), [](const Finding& a, const Finding& b) {
    return std::pair(!a.in_baseline, a.severity) > std::pair(!b.in_baseline, b.severity);
  });
}

}  // namespace tensordoctor
