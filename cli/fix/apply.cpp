// The only code that changes an environment: `fix --apply` and `fix --undo`.

#include "cli/fix/apply.hpp"

#include <cstdio>

#include "cli/fix/undo_record.hpp"
#include "cli/render/shell.hpp"
#include "cli/user_files.hpp"
#include "facts/encoding.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"
#include "probes/host/watch.hpp"

namespace tensordoctor {
namespace {

Result<void> run_steps(const std::vector<Step>& steps) {
  for (const auto& step : steps) {
    const auto outcome = watch_command(step.arguments(), true);
    if (!outcome) return failure("cannot run " + step.launcher.front() + ": " + outcome.error().reason);
    if (outcome->end == CommandOutcome::End::signalled)
      return failure(step.typed.back() + " was interrupted");
    if (!outcome->succeeded())
      return failure(step.typed.back() + " exited with status " + std::to_string(outcome->code));
  }
  return {};
}

Result<Observation> observe_again(Options options, const Catalogue& catalogue, const std::string& python) {
  options.python = python;
  options.logs.clear();
  options.deep = false;
  return observe(options, catalogue);
}

Strings what_got_worse(const Observation& before, const Verdict& then, const Observation& after,
                       const Verdict& now) {
  Strings losses;
  for (const auto& [name, fact] : after.snapshot.facts) {
    if (name.ends_with(".import") && fact.text() != "ok" && before.snapshot.value(name) == "ok")
      losses.push_back(std::string(cut(name, ".").first) + " no longer imports");
  }
  const auto errors_in = [](const Verdict& verdict) {
    return std::count_if(verdict.findings.begin(), verdict.findings.end(),
                         [](const Finding& finding) { return finding.severity == Severity::error; });
  };
  if (errors_in(now) > errors_in(then)) losses.emplace_back("there are more errors");
  return losses;
}

Result<std::vector<Step>> steps_back(const UndoRecord& record, const Snapshot& snapshot,
                                     std::vector<Change>& all) {
  const UndoRecord now = record_of(snapshot);
  std::vector<Step> steps;
  for (const bool by_conda : {true, false}) {
    const auto changes = by_conda ? changes_between(now.conda_packages, record.conda_packages)
                                  : changes_between(now.packages, record.packages);
    if (changes.empty()) continue;
    if (!std::all_of(changes.begin(), changes.end(), is_well_formed))
      return failure(record.path + " names something that is not a package and a version");
    const auto installer = find_installer(*real_host(), snapshot, by_conda ? "conda" : record.installer);
    if (!installer) return failure(installer.error());
    for (auto& step : steps_for(*installer, changes)) steps.push_back(std::move(step));
    all.insert(all.end(), changes.begin(), changes.end());
  }
  return steps;
}

// False if the user says no.
Result<bool> restore(const UndoRecord& record, const Options& options, const Catalogue& catalogue, bool ask) {
  const auto observed = observe_again(options, catalogue, record.python);
  if (!observed || !observed->obstacle.empty())
    return failure(observed ? observed->obstacle : observed.error());
  std::vector<Change> changes;
  const auto steps = steps_back(record, observed->snapshot, changes);
  if (!steps) return failure(steps.error());
  const Verdict none;
  const Report report{observed->snapshot, catalogue, none, "", observed->shell};
  write_aside("To undo:\n" + render_changes(changes, *steps, report, {.colour = takes_colour(stderr)}));
  for (const auto& file : record.files) write_aside("  and restore " + printable(file.first) + "\n");
  if (ask && !confirm("Undo?")) return false;
  if (const auto done = run_steps(*steps); !done) return failure(done.error() + "; the undo file is kept");
  for (const auto& [path, text] : record.files) {
    if (const auto written = write_output(path, text); !written) return failure(written.error());
  }
  // The next undo then goes one step further back.
  if (parent_path(record.path) == data_folder("undo")) (void)std::remove(record.path.c_str());
  return true;
}

Result<UndoRecord> save_state(const Cure& cure, const Snapshot& snapshot) {
  UndoRecord record = record_of(snapshot);
  record.installer = cure.resolver == "uv" ? "uv" : "pip";
  record.constraints = render_constraints(cure.plan);
  for (const auto& path : cure.project_files) {
    auto text = real_host()->read_file(path);
    if (!text) return failure("cannot read " + path + ": " + text.error().reason);
    record.files[path] = std::move(*text);
  }
  return save_record(record).map([&](const std::string& path) {
    record.path = path;
    return record;
  });
}

}  // namespace

Result<Applied> apply_cure(const Cure& cure, Observation before, const Options& options,
                           const Catalogue& catalogue) {
  if (!options.yes && !confirm("Apply this plan?")) {
    write_aside("Nothing was changed. In a script, add --yes.\n");
    return Applied{exit_findings, "declined"};
  }
  Strings concerned;
  for (const auto& finding : cure.plan.cleared)
    concerned.insert(concerned.end(), finding.subjects.begin(), finding.subjects.end());
  before.logs.clear();
  import_for_real(options, catalogue, concerned, before);
  const Verdict then = verdict_on(before, catalogue, options);

  const auto record = save_state(cure, before.snapshot);
  if (!record)
    return failure("nothing was changed, since the undo file could not be saved: " + record.error());
  const Report report{before.snapshot, catalogue, then, "", before.shell};
  const std::string way_back =
      "To undo: " + shell_words({"tensordoctor", "fix", "--undo", record->path}, report);
  write_aside(way_back + "\n");
  // Poetry works on whichever environment is active.
  if (!cure.project_files.empty()) set_variable("VIRTUAL_ENV", record->prefix);
  if (const auto done = run_steps(cure.steps); !done) return failure(done.error() + ". " + way_back);

  auto after = observe_again(options, catalogue, record->python);
  if (!after) return failure(after.error() + " " + way_back);
  import_for_real(options, catalogue, concerned, *after);
  Verdict now = verdict_on(*after, catalogue, options);
  const Strings losses = what_got_worse(before, then, *after, now);
  Applied applied{
      exit_code_for(now, options), "applied", record->path,
      render_report(*after, catalogue, now, options, options.output.empty() && takes_colour(stdout))};
  if (losses.empty()) return applied;

  write_aside("Things got worse: " + printable(join_in_prose(losses)) + ".\n");
  applied.code = exit_findings;
  return restore(*record, options, catalogue, !options.yes).map([&](bool undone) {
    if (undone) applied.status = "undone";
    return applied;
  });
}

Result<ExitCode> run_undo(const Options& options, const Catalogue& catalogue) {
  Result<UndoRecord> record = failure("");
  if (options.undo_file.empty()) {
    const auto observed = observe_again(options, catalogue, options.python);
    if (!observed) return failure(observed.error());
    const std::string prefix = observed->snapshot.value("python.prefix");
    const auto latest = latest_record_for(prefix);
    if (!latest)
      return failure("no 'fix --apply' is on record for " + (prefix.empty() ? "this Python" : prefix));
    record = *latest;
  } else {
    record = load_record(options.undo_file);
  }
  if (!record) return failure(record.error());
  return restore(*record, options, catalogue, !options.yes).and_then([&](bool undone) {
    return print_and_exit(options.output,
                          undone ? "The earlier packages are back.\n" : "Nothing was changed.\n",
                          undone ? exit_clear : exit_findings);
  });
}

}  // namespace tensordoctor
