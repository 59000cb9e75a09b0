#pragma once

#include "cli/render/plan.hpp"
#include "rules/engine/builds/steering.hpp"

namespace tensordoctor {

// What `plan` found.
struct InstallPlan {
  Cure cure;
  TargetMachine machine;
  std::vector<ChosenBuild> builds;
  std::optional<ChosenBuild> out_of_reach;  // a better build, on an index that could not be asked
  std::string refusal;                      // why there is no plan
  Strings missing_wheels;                   // that lie behind the refusal
  Installer installer;
  std::optional<Step> creation;  // of a new environment
  Strings remarks;

  // Whether what was asked for will be there, with no known error.
  [[nodiscard]] bool works() const;
};

std::string render_install_plan(const InstallPlan& plan, const Report& report, const TextStyle& style);
Json install_plan_to_json(const InstallPlan& plan, const Report& report);

}  // namespace tensordoctor
