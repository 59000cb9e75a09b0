// `tensordoctor fix --apply`.

#include "cli/commands/fix/apply.hpp"

#include "base/encoding.hpp"
#include "cli/commands/fix/project_edits.hpp"
#include "cli/commands/fix/restore.hpp"
#include "cli/commands/fix/undo.hpp"
#include "pipeline/deep_check.hpp"
#include "probes/host/interruption.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"
#include "probes/installers/relock.hpp"
#include "rules/engine/cure/projection.hpp"

namespace tensordoctor {
namespace {

Strings what_got_worse(const Observation& before, const Verdict& then, const Observation& after,
                       const Verdict& now) {
  Strings losses;
  for (const auto& [name, fact] : after.snapshot.facts) {
    if (fact::import_test.matches(name) && fact.text() != "ok" && before.snapshot.value(name) == "ok")
      losses.push_back(std::string(cut(name, ".").first) + " no longer imports");
  }
  const auto errors_in = [](const Verdict& verdict) {
    return std::count_if(verdict.findings.begin(), verdict.findings.end(),
                         [](const Finding& finding) { return finding.severity == Severity::error; });
  };
  if (errors_in(now) > errors_in(then)) losses.emplace_back("there are more errors");
  return losses;
}

Result<void> check_lock_follows_plan(const Cure& cure, const UndoRecord& record, const Snapshot& snapshot) {
  const auto lock =
      std::ranges::find_if(record.edits, [](const FileEdit& edit) { return edit.path.ends_with(".lock"); });
  if (lock == record.edits.end()) return {};
  return check_lock_follows(lock->before, lock->after.value_or(""), cure.plan.changes, snapshot);
}

}  // namespace

Result<UndoRecord> prepare_changes(const Cure& cure, const Snapshot& snapshot) {
  survive_interruptions();
  UndoRecord planned{.constraints = render_constraints(cure.plan)};
  (cure.is_by_conda ? planned.conda_changes : planned.changes) = cure.plan.changes;
  return prepare_undo(planned, snapshot, cure.edited_files);
}

// The project's files go first, since its tool may refuse.
Result<void> make_changes(const Cure& cure, UndoRecord& record, const Snapshot& snapshot) {
  // Poetry works on whichever environment is active.
  if (!cure.project_steps.empty()) set_variable("VIRTUAL_ENV", record.prefix);
  const auto run_and_record = [&](const std::vector<Step>& steps) -> Result<void> {
    if (steps.empty()) return {};
    const Strings files = files_in_reach(record, snapshot);
    const KeptFiles watched = watch_other_files(record, files);
    const auto done = run_steps(steps);
    if (!done && !cure.is_by_conda) remove_new_files(files, record, snapshot);
    const auto saved = record_outcome(record, watched);
    return done ? saved : done;
  };
  return write_edits(cure.project_edit, record)
      .and_then([&] { return run_and_record(cure.project_steps); })
      .and_then([&] { return check_lock_follows_plan(cure, record, snapshot); })
      .and_then([&] { return run_and_record(cure.steps); });
}

Result<Applied> apply_cure(Cure& cure, Observation before, const Options& options,
                           const Catalogue& catalogue) {
  if (cure.project_edit.status == ProjectEdit::Status::refused)
    return failure(cure.project_edit.refusal + ". Nothing was changed.");
  if (!options.yes && !confirm("Apply this plan?")) {
    print_to_stderr("Nothing was changed. In a script, add --yes.\n");
    return Applied{exit_findings, Applied::Status::declined};
  }
  ask_about_edits(cure, options);
  Strings concerned;
  for (const auto& change : cure.plan.changes)
    concerned.push_back(distribution_in(change, catalogue, cure.is_by_conda));
  for (const auto& finding : cure.plan.cleared)
    concerned.insert(concerned.end(), finding.subjects.begin(), finding.subjects.end());
  before.logs.clear();
  import_changed(*real_host(), options, catalogue, concerned, before);
  const Verdict then = verdict_on(before, catalogue, options.policy);

  auto record = prepare_changes(cure, before.snapshot);
  if (!record) return failure("nothing was changed, since it could not have been undone: " + record.error());
  const std::string way_back =
      "To undo: " + undo_command(*record, {before.snapshot, catalogue, then, "", before.shell});
  print_to_stderr(printable("What this replaces is kept in " + record->kept.folder + ".") + "\n" + way_back +
                  "\n");

  if (const auto done = make_changes(cure, *record, before.snapshot); !done)
    return failure(roll_back(done.error(), *record, options, catalogue));
  auto after = observe_again(options, catalogue, record->python);
  if (after) import_changed(*real_host(), options, catalogue, concerned, *after);
  if (was_interrupted()) return failure(roll_back("interrupted", *record, options, catalogue));
  if (!after) return failure(after.error() + ". " + way_back);
  Verdict now = verdict_on(*after, catalogue, options.policy);
  const Strings losses = what_got_worse(before, then, *after, now);
  Applied applied{
      exit_code_for(now, options), Applied::Status::applied, record->path,
      render_report(*after, catalogue, now, options, options.output.empty() && takes_colour(stdout))};
  if (losses.empty()) return applied;

  print_to_stderr("Things got worse: " + printable(join_in_prose(losses)) + ".\n");
  applied.code = exit_findings;
  return undo(*record, options, catalogue, !options.yes).map([&](bool undone) {
    if (undone) applied.status = Applied::Status::undone;
    return applied;
  });
}

}  // namespace tensordoctor
