#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {

void check_contradictions(const Environment& environment, std::vector<Finding>& findings) {
  if (environment.snapshot().basis != Basis::requirements) return;
  for (const auto& [name, package] : environment.snapshot().packages) {
    if (package.unsure || !package.versions().value_or(Range::everything()).empty()) continue;
    const Wording say(environment, {{"package", name}, {"range", package.range}});
    Finding& finding =
        findings.emplace_back(begin_check(environment, checks::contradictory_requirements::id));
    finding.title = say(checks::contradictory_requirements::title);
    finding.subjects = {name};
    finding.evidence = {{package.label(), package.origin}};
    finding.fixes = {{.advice = say(checks::contradictory_requirements::fix)}};
  }
}

}  // namespace tensordoctor
