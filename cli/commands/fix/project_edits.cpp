#include "cli/commands/fix/project_edits.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/commands/fix/draft.hpp"
#include "cli/output.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/real_host.hpp"
#include "probes/installers/relock.hpp"

namespace tensordoctor {
namespace {

void plan_edits(Cure& cure) {
  cure.project_edit.status = ProjectEdit::Status::planned;
  for (const auto& entry : cure.project_edit.texts) cure.edited_files.push_back(entry.first);
}

// A draft, and what the project's tool made of it on a copy.
struct LockTrial {
  DraftOptions options;
  Draft draft;
  Relock relock;
  Result<std::string> lock;
};

// Finds edits that the project's tool accepts, and with which its lock agrees with the plan.
class LockFitter {
 public:
  LockFitter(const DeclaredPackages& declared, const Cure& cure)
      : declared_(declared),
        cure_(cure),
        project_(*declared.project().manager),
        snapshot_(declared.environment().snapshot()),
        old_lock_(real_host()->text_of(project_.lock())) {}

  [[nodiscard]] LockTrial untried(const DraftOptions& options = {}) const {
    LockTrial trial{options, draft_edits(declared_, cure_, options), {}, ""};
    trial.relock = {trial.draft.edited, cure_.plan.changes,
                    options.python.empty() ? "" : "python_version >= \"" + options.python + '"'};
    const auto locked = locked_versions(old_lock_);
    std::erase_if(trial.relock.changes, [&](const Change& change) {
      return change.after.empty() || change.after == change.before ||
             (trial.draft.edited.empty() && !locked.contains(change.name));
    });
    return trial;
  }

  [[nodiscard]] LockTrial fit() const {
    LockTrial trial = tried({});
    if (!trial.lock) {
      // The tool resolves for every Python that the project allows, and a newer release may have dropped
      // some.
      const auto python = Version::parse(snapshot_.value(fact::python_version)).value_or(Version{});
      LockTrial limited = tried({.python = python.prefix(2).text()});
      if (!limited.lock) return can_be_copied(trial) ? trial : untried();
      trial = std::move(limited);
    }
    if (const auto strays = strays_in(*trial.lock); !strays.empty()) {
      if (LockTrial tighter = tried({trial.options.python, strays}); tighter.lock) trial = std::move(tighter);
    }
    for (const auto& [name, version] : strays_in(*trial.lock)) {
      trial.draft.remarks.push_back(fmt::format("{} will hold {} {}, which the next sync installs.",
                                                short_path(project_.lock()), name, version.text()));
    }
    if (const auto follows = check_lock_follows(old_lock_, *trial.lock, cure_.plan.changes, snapshot_);
        !follows)
      trial.lock = failure(follows.error());
    return trial;
  }

 private:
  [[nodiscard]] LockTrial tried(const DraftOptions& options) const {
    LockTrial trial = untried(options);
    trial.lock = old_lock_;
    if (steps_to_relock(*real_host(), project_, trial.relock).empty()) return trial;
    print_to_stderr("Asking " + project_.program() + " to lock a copy of the project\n");
    trial.lock = relock_a_copy(*real_host(), snapshot_, project_, trial.draft.edit.texts, trial.relock);
    return trial;
  }

  // Not so if it needs files from outside its folder, or links are not allowed. Then a refusal says nothing.
  [[nodiscard]] bool can_be_copied(const LockTrial& trial) const {
    Relock as_it_is;
    if (project_.tool == ManagedProject::Tool::poetry) {
      const auto locked = locked_versions(old_lock_);
      std::ranges::copy_if(trial.relock.edited, std::back_inserter(as_it_is.edited),
                           [&](const std::string& name) { return locked.contains(name); });
    }
    return relock_a_copy(*real_host(), snapshot_, project_, {}, as_it_is).has_value();
  }

  // The packages of the plan that the lock has at another version.
  [[nodiscard]] ByName<Version> strays_in(const std::string& lock) const {
    ByName<Version> strays;
    auto locked = locked_versions(lock);
    for (const auto& change : cure_.plan.changes) {
      const auto planned = Version::parse(change.after);
      std::set<Version> versions;
      for (const auto& text : locked[normalize_name(change.name)])
        versions.insert(Version::parse(text).value_or(Version{}).without_local());
      if (planned && change.before != change.after && !versions.empty() &&
          !versions.contains(planned->without_local()))
        strays[change.name] = *versions.rbegin();
    }
    return strays;
  }

  const DeclaredPackages& declared_;
  const Cure& cure_;
  const ManagedProject& project_;
  const Snapshot& snapshot_;
  std::string old_lock_;
};

void take_draft(Cure& cure, Draft draft) {
  cure.project_edit = std::move(draft.edit);
  cure.remarks.insert(cure.remarks.end(), draft.remarks.begin(), draft.remarks.end());
}

// Its next sync would undo a plain install, so the edits are part of the plan.
void edit_locked_project(Cure& cure, const DeclaredPackages& declared, const Options& options) {
  const ManagedProject& project = *declared.project().manager;
  const LockFitter fitter(declared, cure);
  if (project.is_only_claimant || !real_host()->find_program({project.program()})) {
    Strings wishes;
    for (const auto& entry : fitter.untried().draft.edit.entries) wishes.push_back(entry.after);
    cure.remarks.push_back(
        fmt::format("{} manages this environment, and its next install will undo the plan. The project is "
                    "not edited {}.{}",
                    project.program(),
                    project.is_only_claimant ? "unless --project names it" : "while that tool is not on PATH",
                    wishes.empty() ? "" : " It needs " + join_in_prose(wishes) + "."));
    return;
  }
  // To lock such a project is to run its build, which a mere plan must not.
  const bool builds_project = declared.project().has_dynamic_fields && !options.apply;
  // Any lock may build a source package.
  LockTrial trial = builds_project || options.no_build ? fitter.untried() : fitter.fit();
  if (!trial.lock) {
    cure.project_edit = {.status = ProjectEdit::Status::refused, .refusal = trial.lock.error()};
    return;
  }
  take_draft(cure, std::move(trial.draft));
  plan_edits(cure);
  cure.project_steps = steps_to_relock(*real_host(), project, trial.relock);
  if (!cure.project_steps.empty()) cure.edited_files.push_back(project.lock());
}

Cure with_edits(Cure cure, const DeclaredPackages& declared, const Options& options) {
  const ProjectFiles& project = declared.project();
  if (cure.steps.empty() || options.constraints) return cure;
  if (project.manager) {
    if (!cure.is_by_conda || project.manager->tool == ManagedProject::Tool::pixi)
      edit_locked_project(cure, declared, options);
  } else if (!project.files.empty()) {
    take_draft(cure, draft_edits(declared, cure));
    if (options.save) plan_edits(cure);
  }
  return cure;
}

Cure search_within_pins(const DeclaredPackages& declared, const Goal& goal, const CureSearch& search) {
  if (!declared.has_pins()) return search(goal, PinsHeld::all);
  // Taking everything back to a day is a last resort, and worse than moving a pin that is at fault.
  Goal modest = goal;
  modest.may_choose_a_day = false;
  Cure cure = search(modest, PinsHeld::all);
  const auto is_blocked = [](const Remaining& left) { return !left.reasons.empty(); };
  if (!cure.plan.changes.empty() && std::ranges::none_of(cure.plan.remaining, is_blocked)) return cure;
  Cure bolder = search(goal, PinsHeld::all_but_the_faulty);
  return cure.plan.changes.empty() || bolder.plan.cleared.size() > cure.plan.cleared.size() ? bolder : cure;
}

}  // namespace

ByName<std::string> packages_held_by(const std::optional<ManagedProject>& project) {
  ByName<std::string> held;
  if (!project) return held;
  std::vector parts{*project};
  for (const auto& folder : project->member_folders(*real_host()))
    parts.push_back({.settings = read_toml(*real_host(), folder + "/pyproject.toml").value_or(Node{})});
  for (const auto& part : parts) {
    for (const auto& name : part.sourced_packages())
      held[name] = "the project takes it from a source of its own";
  }
  return held;
}

Cure find_lasting_cure(const DeclaredPackages& declared, const Goal& goal, const Options& options,
                       const CureSearch& search) {
  Cure first = with_edits(search_within_pins(declared, goal, search), declared, options);
  if (first.project_edit.status != ProjectEdit::Status::refused) return first;
  Goal other_goal = goal;
  other_goal.tried.push_back(first.plan.changes);
  Cure second = search_within_pins(declared, other_goal, search);
  if (second.plan.cleared.size() < first.plan.cleared.size() || second.plan.changes.empty()) return first;
  second = with_edits(std::move(second), declared, options);
  return second.project_edit.status == ProjectEdit::Status::refused ? first : second;
}

void ask_about_edits(Cure& cure, const Options& options) {
  if (cure.project_edit.status != ProjectEdit::Status::offered || cure.project_edit.texts.empty()) return;
  Strings files;
  for (const auto& entry : cure.project_edit.texts) files.push_back(printable(short_path(entry.first)));
  if (!options.yes && confirm("Also edit " + join_in_prose(files) + ", as shown?")) return plan_edits(cure);
  print_to_stderr("Not editing " + join_in_prose(files) + ", so a new install may bring the fault back.\n");
}

Result<void> write_edits(const ProjectEdit& edit, UndoRecord& record) {
  if (edit.status == ProjectEdit::Status::refused) return failure(edit.refusal);
  for (auto& [path, before, after] : record.edits) {
    if (!edit.texts.contains(path)) continue;
    if (before != edit.originals.at(path))
      return failure(short_path(path) + " has changed since the plan was made");
    if (auto written = write_output(path, edit.texts.at(path)); !written) return written;
    after = edit.texts.at(path);
  }
  return edit.texts.empty() ? Result<void>() : save_record(record);
}

}  // namespace tensordoctor
