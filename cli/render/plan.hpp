#pragma once

#include "base/json.hpp"
#include "cli/render/project_edit.hpp"
#include "cli/render/report.hpp"
#include "probes/installers/installer.hpp"
#include "rules/engine/cure/plan.hpp"

namespace tensordoctor {

// A plan, and how to carry it out.
struct Cure {
  Plan plan;
  std::string resolver;
  bool is_by_conda = false;
  ProjectEdit project_edit;
  std::vector<Step> project_steps;  // rewrite a project's lock, and install nothing
  std::vector<Step> steps;
  Strings edited_files;
  Strings remarks;  // what to know before saying yes
};

// "2024-03-31, the day of the project's last commit".
std::string describe_dating(const Dating& dating);

// A table of the changes, and the commands that make them.
std::string render_changes(const std::vector<Change>& changes, const std::vector<Step>& steps,
                           const Report& report, const TextStyle& style);

std::string render_cure_text(const Cure& cure, const Report& report, const TextStyle& style);
Json cure_to_json(const Cure& cure, const Report& report);

// For pip's and uv's --constraint. Empty if no finding calls for any.
std::string render_constraints(const Plan& plan);

}  // namespace tensordoctor
