#include "cli/commands/fix/project_edits.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

// In a project, only what the rules name becomes a dependency of it.
void pin_in_project(Cure& cure, const ManagedProject& project) {
  Move named{.constraints = cure.plan.constraints};
  std::erase_if(named.constraints, [](const Constraint& constraint) { return constraint.only_follows; });
  std::vector<Change> pins;
  std::vector<Change> followers;
  for (const auto& change : cure.plan.changes) {
    if (!change.after.empty() && change.before != change.after)
      (named.constrains(change.name) ? pins : followers).push_back(change);
  }
  if (pins.empty()) return;
  cure.project_steps = project.steps_to_pin(*real_host(), pins, followers);
  cure.edited_files = {project.pyproject(), project.lock()};
  cure.remarks.push_back("This also edits " + short_path(project.pyproject()) + " and " +
                         short_path(project.lock()) + ".");
}

// They install what their own lock holds.
void remark_on_other_tools(Cure& cure, const Snapshot& snapshot) {
  const auto project = find_foreign_project(*real_host(), snapshot);
  if (!project) return;
  Strings wishes;
  for (const auto& constraint : cure.plan.constraints) {
    if (!constraint.only_follows) wishes.push_back("\"" + constraint.package + constraint.specifier + "\"");
  }
  cure.remarks.push_back(fmt::format(
      "{} manages this environment, and its next install will undo the plan. {}", project->tool,
      wishes.empty() ? "Change the project too."
                     : "To make it last, run in " + short_path(project->folder) + ": " + project->tool +
                           (project->tool == "pixi" && !cure.is_by_conda ? " add --pypi " : " add ") +
                           join(wishes, " ")));
}

}  // namespace

ByName<std::string> packages_held_by(const std::optional<ManagedProject>& project) {
  ByName<std::string> held;
  for (const auto& name : project ? project->sourced_packages() : Strings{})
    held[name] = "the project takes it from a source of its own";
  return held;
}

void add_project_edits(Cure& cure, const Snapshot& snapshot, const std::optional<ManagedProject>& project) {
  if (!project) return remark_on_other_tools(cure, snapshot);
  if (!cure.is_by_conda) pin_in_project(cure, *project);
}

}  // namespace tensordoctor
