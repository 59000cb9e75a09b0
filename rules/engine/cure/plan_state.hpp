#pragma once

#include "rules/engine/cure/moves.hpp"
#include "rules/engine/cure/preview.hpp"
#include "rules/engine/verdict/policy.hpp"

namespace tensordoctor {

// What each change costs. The cheapest plan wins.
namespace cost {
constexpr std::size_t small = 2;
constexpr std::size_t major = 3;
constexpr std::size_t framework = 200;
constexpr std::size_t new_warning = 100;
}  // namespace cost

// A plan in the making, and the environment that it would leave.
struct PlanState {
  Move move;
  std::vector<Change> changes;
  std::shared_ptr<const Preview> seen;  // the last look at these changes, or at earlier ones
  std::shared_ptr<const Snapshot> snapshot;
  std::vector<Finding> open;  // the gravest first
  std::size_t cost = 0;
  Strings tolerated;  // new warnings
  Strings uncovered;  // faults that another one hid, and that have no cure
};

// Judges plans by all the rules, and tells which findings of two verdicts are the same fault.
class PlanJudge {
 public:
  PlanJudge(const Environment& environment, const Policy& policy, bool by_conda)
      : environment_(environment), policy_(policy), by_conda_(by_conda) {}

  // One that only a log shows. It stands until one of its parties changes.
  void add_logged(const Finding& finding) { logged_only_.push_back(finding); }

  // Fills in the snapshot, the open findings and the cost.
  [[nodiscard]] PlanState judged(PlanState state) const;

  [[nodiscard]] std::string key_of(const Finding& finding) const;
  // A note if it is not among them.
  [[nodiscard]] Severity severity_in(const std::vector<Finding>& findings, const std::string& key) const;
  [[nodiscard]] bool has_finding(const std::vector<Finding>& findings, const std::string& key) const {
    return severity_in(findings, key) != Severity::note;
  }

 private:
  const Environment& environment_;
  const Policy& policy_;
  bool by_conda_;
  std::vector<Finding> logged_only_;
};

inline bool has_no_rule(const Finding& finding) { return finding.from_traceback || finding.from_source; }

// Whether it stops the import of a package that one of the earlier errors stopped already.
bool lies_behind(const Finding& finding, const std::vector<Finding>& earlier);

}  // namespace tensordoctor
