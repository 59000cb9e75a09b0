#include "rules/engine/checks/reach.hpp"

#include "rules/engine/checks/checks.hpp"

namespace tensordoctor {

Wanted::Wanted(const Environment& environment)
    : environment_(environment),
      demands_(collect_demands(environment)),
      reached_(environment.snapshot().reached_packages) {
  for (std::size_t before = 0; std::exchange(before, reached_.size()) != reached_.size();) {
    for (const auto& [name, demands] : demands_) {
      if (std::ranges::any_of(demands,
                              [&](const Demand& demand) { return reached_.contains(demand.origin->name); }))
        reached_.insert(environment.distribution(name));
    }
  }
}

// What conda's and the system's packages need of each other is not in Python's metadata.
bool Wanted::was_asked_for(std::string_view name) const {
  const Package* package = environment_.snapshot().package(name);
  if (package == nullptr) return false;
  return package->requested ||
         (!demands_.contains(name) && !demands_.contains(environment_.provided_name(name)) &&
          package->installer != "system" && package->installer != "conda");
}

bool Wanted::is_important(std::string_view name) const {
  return was_asked_for(name) || is_major_package(environment_, name);
}

bool Wanted::is_spared_by_code(std::string_view name) const {
  const Snapshot& snapshot = environment_.snapshot();
  return !snapshot.code_paths.empty() && snapshot.package(name) != nullptr && !reached_.contains(name) &&
         !is_framework(environment_, name);
}

void lower_unreached(const Environment& environment, std::vector<Finding>& findings) {
  if (environment.snapshot().code_paths.empty()) return;
  const Wanted wanted(environment);
  for (auto& finding : findings) {
    const auto is_machine = [&](const std::string& subject) {
      return has(std::array{"os", "cpu", "gpu", "driver", "cuda", "cudnn", "glibc"}, subject) ||
             subject.starts_with("env:");
    };
    const auto is_spared = [&](const std::string& subject) { return wanted.is_spared_by_code(subject); };
    if (finding.severity != Severity::error || finding.status != Status::predicted ||
        !finding.places.empty() || std::ranges::any_of(finding.subjects, is_machine) ||
        std::ranges::none_of(finding.subjects, is_spared) ||
        is_framework(environment, finding.subjects.front()))
      continue;
    finding.severity = Severity::warning;
    finding.evidence.push_back({Wording(environment)(checks::code_needs_missing_name::unreached), ""});
  }
}

}  // namespace tensordoctor
