// `tensordoctor fix --undo`.

#include "cli/commands/fix/undo.hpp"

#include "base/encoding.hpp"
#include "cli/commands/fix/restore.hpp"
#include "cli/render/plan.hpp"
#include "cli/render/shell.hpp"
#include "cli/user_files.hpp"
#include "probes/host/interruption.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/watch.hpp"
#include "probes/installers/installed_files.hpp"

namespace tensordoctor {
namespace {

bool show_and_confirm(const std::vector<Change>& changes, const std::vector<Step>& steps,
                      const ByName<std::string>& texts, const Report& report, bool ask) {
  std::string text = "To undo:\n" + render_changes(changes, steps, report, {.colour = takes_colour(stderr)});
  for (const auto& entry : texts)
    text += "  and take our edit out of " + printable(short_path(entry.first)) + "\n";
  print_to_stderr(text);
  return !ask || confirm("Undo?");
}

// What it takes to get from the packages in `now` to those in `wanted`.
std::vector<Change> changes_between(const ByName<Change>& now, const ByName<Change>& wanted) {
  std::vector<Change> changes;
  for (auto [name, change] : wanted) {
    const auto present = now.find(name);
    if (present != now.end()) change.before = present->second.after;
    if (present == now.end() || change.before != change.after || present->second.build != change.build)
      changes.push_back(change);
  }
  for (const auto& [name, present] : now) {
    if (!wanted.contains(name)) changes.push_back({.name = name, .before = present.after});
  }
  return changes;
}

// Packages that are not the environment's own are left out on both sides, and so are local builds that came
// later.
UndoRecord changes_back_to(PackageList list, const Snapshot& snapshot) {
  ByName<Change> packages;
  for (const auto& [name, package] : snapshot.packages) {
    const bool came_later = !list.packages.contains(name) && !direct_url_of(*real_host(), package).empty();
    if (!is_own_package(snapshot, package) || package.installer == "conda" || package.installer == "system" ||
        package.editable || came_later) {
      list.packages.erase(name);
    } else {
      packages[name] = {.name = name, .after = package.version};
    }
  }
  ByName<Change> conda_packages;
  for (const auto& [name, package] : snapshot.conda_packages)
    conda_packages[name] = {.name = name, .after = package.version, .build = package.build};
  return {.changes = changes_between(packages, list.packages),
          .conda_changes = changes_between(conda_packages, list.conda_packages),
          .list = list};
}

// Asks each installer whether it can do its part.
Result<std::vector<Step>> steps_back(const UndoRecord& way_back, const std::string& installer_kind,
                                     const Snapshot& snapshot) {
  std::vector<Step> steps;
  for (const auto* changes : {&way_back.conda_changes, &way_back.changes}) {
    if (changes->empty()) continue;
    if (!std::all_of(changes->begin(), changes->end(), is_well_formed))
      return failure("the undo file names something that is not a package and a version");
    const auto installer =
        find_installer(*real_host(), snapshot, changes == &way_back.changes ? installer_kind : "conda");
    if (!installer) return failure(installer.error());
    if (const auto offered = check_on_offer(*real_host(), *installer, *changes); !offered)
      return failure(offered.error().reason);
    for (auto& step : steps_for(*installer, *changes)) steps.push_back(std::move(step));
  }
  return steps;
}

// Version 1 kept no files, so the earlier releases must come from the index.
Result<bool> undo_from_list(const UndoRecord& record, const PackageList& list, const Report& report,
                            const Options& options, bool ask) {
  const Snapshot& snapshot = report.snapshot;
  if (modified_at(snapshot.value(fact::python_prefix) + "/pyvenv.cfg") > modified_at(record.path))
    return failure(record.prefix + " was made anew after that fix. Nothing was changed.");
  const UndoRecord way_back = changes_back_to(list, snapshot);
  std::vector<Change> changes = way_back.conda_changes;
  changes.insert(changes.end(), way_back.changes.begin(), way_back.changes.end());
  const auto texts = reverted_texts(record.edits, changes);
  const auto steps =
      texts.and_then([&](const auto&) { return steps_back(way_back, list.installer, snapshot); });
  if (!steps) return failure(steps.error() + ". Nothing was changed.");
  if (!show_and_confirm(changes, *steps, *texts, report, ask)) return false;

  Strings files;
  for (const auto& entry : *texts) {
    if (is_file(entry.first)) files.push_back(entry.first);
  }
  auto redo = prepare_undo(way_back, snapshot, files);
  if (!redo)
    return failure("nothing was changed, since the present packages could not be kept aside: " +
                   redo.error());
  const KeptFiles watched = watch_other_files(*redo, files_in_reach(*redo, snapshot));
  Result<void> done = run_steps(*steps);
  for (const auto& entry : *texts)
    done = done.and_then([&] { return write_output(entry.first, entry.second); });
  if (const auto saved = record_outcome(*redo, watched); done) done = saved;
  if (!done) return failure(roll_back(done.error(), *redo, options, report.catalogue));
  print_to_stderr("To get back what this replaced: " + undo_command(*redo, report) + "\n");
  if (parent_path(record.path) == data_folder("undo")) (void)std::remove(record.path.c_str());
  return true;
}

}  // namespace

Result<void> run_steps(const std::vector<Step>& steps) {
  for (const auto& step : steps) {
    if (was_interrupted()) return failure("interrupted");
    const auto watched = watch_command(step.arguments(), true);
    if (!watched) return failure("cannot run " + step.launcher.front() + ": " + watched.error().reason);
    const CommandOutcome& outcome = watched->outcome;
    if (outcome.end == CommandOutcome::End::signalled || was_interrupted())
      return failure(step.typed.back() + " was interrupted");
    if (!outcome.succeeded())
      return failure(step.typed.back() + " exited with status " + std::to_string(outcome.code));
  }
  return {};
}

Result<Observation> observe_again(Options options, const Catalogue& catalogue, const std::string& python) {
  options.python = python;
  options.logs.clear();
  options.deep = false;
  auto observed = observe_here(options, catalogue);
  if (const std::string obstacle = observed ? obstacle_in(observed->snapshot) : ""; !obstacle.empty())
    return failure(obstacle);
  return observed;
}

std::string undo_command(const UndoRecord& record, const Report& report) {
  return shell_words({"tensordoctor", "fix", "--undo", record.path}, report);
}

Result<void> take_back(const UndoRecord& record, Options options, const Catalogue& catalogue) {
  options.quick = true;
  options.code_paths.clear();
  const auto look = [&] {
    resume_work();
    return observe_again(options, catalogue, record.python);
  };
  const bool was_left_in_peace = !was_interrupted();
  auto now = look();
  if (was_left_in_peace && was_interrupted()) now = look();
  if (!now) return failure(now.error());
  return plan_restoration(record, now->snapshot).and_then([&](const Restoration& restoration) {
    return carry_out(restoration, record);
  });
}

std::string roll_back(const std::string& reason, const UndoRecord& record, const Options& options,
                      const Catalogue& catalogue) {
  const auto restored = take_back(record, options, catalogue);
  if (restored) return reason + ". Everything is as it was.";
  return reason + ", and that could not be taken back: " + restored.error() + ". The undo file is " +
         record.path;
}

Result<bool> undo(const UndoRecord& record, const Options& options, const Catalogue& catalogue, bool ask) {
  const auto observed = observe_again(options, catalogue, record.python);
  if (!observed) return failure(observed.error());
  const Verdict none;
  const Report report{observed->snapshot, catalogue, none, "", observed->shell};
  if (record.list) return undo_from_list(record, *record.list, report, options, ask);

  const auto restoration = plan_restoration(record, observed->snapshot);
  if (!restoration) return failure(restoration.error() + ". Nothing was changed.");
  std::vector<Change> changes = record.conda_changes;
  changes.insert(changes.end(), record.changes.begin(), record.changes.end());
  for (auto& change : changes) std::swap(change.before, change.after);
  if (!show_and_confirm(changes, {}, restoration->texts, report, ask)) return false;
  if (const auto done = carry_out(*restoration, record); !done)
    return failure(done.error() + ". Nothing was changed.");
  return true;
}

Result<ExitCode> run_undo(const Options& options, const Catalogue& catalogue) {
  Result<UndoRecord> record = failure("");
  if (options.undo_file.empty()) {
    const auto observed = observe_again(options, catalogue, options.python);
    if (!observed) return failure(observed.error());
    const std::string prefix = observed->snapshot.value(fact::python_prefix);
    const auto latest = latest_record_for(prefix);
    if (!latest) {
      const auto other = latest_record_for(std::nullopt);
      return failure("no 'fix --apply' is on record for " + (prefix.empty() ? "this Python" : prefix) +
                     (other ? ". The last one was for another, which --python names: " + other->prefix : ""));
    }
    record = *latest;
  } else {
    record = load_record(options.undo_file);
  }
  if (!record) return failure(record.error());
  return undo(*record, options, catalogue, !options.yes).and_then([&](bool undone) {
    return print_and_exit(options.output,
                          undone ? "The earlier packages are back.\n" : "Nothing was changed.\n",
                          undone ? exit_clear : exit_findings);
  });
}

}  // namespace tensordoctor
