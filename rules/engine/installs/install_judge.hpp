#pragma once

#include <set>

#include "facts/installs/failed_install.hpp"
#include "rules/engine/checks/wording.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// "torch 2.4.0", "torch>=2" or "torch".
std::string release_label(const std::string& package, const std::string& range);

// What the findings about one failed install have in common.
class InstallJudge {
 public:
  InstallJudge(const Environment& environment, const FailedInstall& failure);

  [[nodiscard]] const Environment& environment() const { return environment_; }
  [[nodiscard]] const FailedInstall& failure() const { return failure_; }
  [[nodiscard]] const Need& need() const { return failure_.need; }

  // With {name}, {release}, {requirement}, {asker} and {asker_name}.
  [[nodiscard]] Wording wording() const;

  // With the package, these parts of the machine and the asker as its subjects.
  [[nodiscard]] Finding begin(CheckId id, std::string title, const Strings& parts = {}) const;

  // The fix for the installer that failed. Only its advice is left where no command would do.
  [[nodiscard]] Fix for_installer(Fix fix) const;

  // Whether the catalogue knows it. Any other name may be a private project's, and a stranger's on the index.
  [[nodiscard]] bool is_public(const std::string& package) const;

  // Whether it is a rule's finding of a fault, about one of this install's lines.
  [[nodiscard]] bool is_rule_about_it(const Finding& finding) const;

 private:
  const Environment& environment_;
  const FailedInstall& failure_;
  std::set<Origin> origins_;
};

struct Diagnosis {
  Finding finding;
  bool is_exact = true;  // the installer stated the constraint, so no rule knows better
};

Diagnosis diagnose(const InstallJudge& judge, const ConflictingNeeds& conflict);
Diagnosis diagnose(const InstallJudge& judge, const NotOffered& missing);
Diagnosis diagnose(const InstallJudge& judge, const OtherPython& python);
Diagnosis diagnose(const InstallJudge& judge, const NoWheel& wheels);
Diagnosis diagnose(const InstallJudge& judge, const WrongWheelFile& file);

// Adds a finding, or completes those of the rules that know the cause.
void explain_build(const InstallJudge& judge, const FailedBuild& build, std::vector<Finding>& findings);

}  // namespace tensordoctor
