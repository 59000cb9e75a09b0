#include "cli/commands/fix/search.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/node.hpp"
#include "cli/commands/fix/project_edits.hpp"
#include "facts/pep/requirement.hpp"
#include "pipeline/plan_preview.hpp"
#include "probes/deep.hpp"
#include "probes/host/interruption.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/installers/installed_files.hpp"
#include "probes/installers/last_commit.hpp"
#include "probes/installers/managed_project.hpp"
#include "rules/engine/language/installer_choice.hpp"

namespace tensordoctor {
namespace {

// pip downloads whole wheels to read their metadata if its index does not serve that apart.
constexpr std::chrono::minutes dry_run_deadline{10};

// The packages that must not move, each with the reason.
using Held = ByName<std::string>;

Result<Held> held_packages(const Options& options, const Environment& environment,
                           const std::optional<ManagedProject>& project) {
  Held kept = packages_held_by(project);
  for (const auto& word : options.kept) {
    for (const auto name : split(word, ',')) {
      const Package* package = environment.package(normalize_name(trim(name)));
      Strings installed;
      for (const auto& entry : environment.snapshot().packages) installed.push_back(entry.first);
      if (package == nullptr)
        return failure("--keep names '" + std::string(name) + "', which is not installed. " +
                       suggestion(name, installed));
      kept[package->name] = "--keep holds it";
    }
  }
  return kept;
}

// What a plan must respect.
struct Setting {
  const Environment& environment;
  const Verdict& verdict;
  const Options& options;
  const Goal& goal;
  DatedAnswers& dated_answers;
  WheelShelf& shelf;
  Held held;
  bool may_build = true;
  const DeclaredPackages& declared;
  PinsHeld pins_held;
};

void remark_on_own_builds(Cure& cure, const Snapshot& snapshot) {
  for (const auto& change : cure.plan.changes) {
    const Package* package = snapshot.package(change.name);
    if (package != nullptr && !cure.is_by_conda && !direct_url_of(*real_host(), *package).empty()) {
      cure.remarks.push_back(
          package->label() +
          " came from a folder, file or URL, and no index has that build. --apply keeps it aside "
          "for --undo; the command above alone does not.");
    }
  }
}

void remark_on_unread_wheels(Cure& cure, const WheelShelf& shelf) {
  Strings unread;
  for (const auto& change : cure.plan.changes) {
    if (is_worth_reading(change) && shelf.files_of(change).empty())
      unread.push_back(change.name + " " + change.after);
  }
  if (unread.empty()) return;
  constexpr std::size_t most_named = 6;
  cure.remarks.push_back(fmt::format(
      "No wheel of {} was read, so the plan's imports were not simulated whole. Only --apply fetches one of "
      "over {} MB, or more than {}.",
      unread.size() > most_named ? counted(unread.size(), "package") : join_in_prose(unread),
      large_download_mb, many_wheels));
}

std::string describe_request(const Request& request) {
  constexpr std::size_t most_named = 6;
  Strings wishes = request.reinstalled;
  for (const auto& [name, specifier] : request.wanted) wishes.push_back(name + specifier);
  if (wishes.empty()) wishes.emplace_back("the packages");
  const std::string what = wishes.size() > most_named ? counted(wishes.size(), "package") : join(wishes, " ");
  if (request.without_dependencies)
    return (request.as_of.empty() ? "the releases of " : "the dates of ") + what;
  if (!request.as_of.empty()) return what + " as of " + request.as_of;
  return request.from_scratch ? "the needs of " + what : what;
}

// Of the project that holds the first PATH, or else the working folder.
std::string project_day_of(const Options& options) {
  const auto host = real_host();
  const std::string path =
      absolute_path(host->working_folder(), options.code_paths.empty() ? "." : options.code_paths.front());
  return day_of_last_commit(*host, host->is_folder(path) ? path : parent_path(path));
}

bool is_intact(const Snapshot& snapshot, const std::string& name) {
  const Package* package = snapshot.package(name);
  if (package == nullptr || !has(Views{"pip", "uv"}, package->installer) ||
      !real_host()->exists(package->origin.source + "/RECORD") ||
      std::ranges::any_of(snapshot.overlaps,
                          [&](const Overlap& overlap) { return has(overlap.packages, name); }))
    return false;
  Snapshot alone{.packages = {{name, *package}}};
  check_records(*real_host(), alone);
  return alone.damage.empty();
}

Cure cure_by(const std::string& kind, const Setting& setting) {
  const Environment& environment = setting.environment;
  const auto host = real_host();
  auto installer = find_installer(*host, environment.snapshot(), kind);
  if (environment.snapshot().fact(fact::python_uv_cache).is_known())
    installer =
        failure("uv made this environment in its cache, which other commands share, so it is left alone");
  // uv can look up dates for a pip that cannot.
  auto dater = installer && installer->kind == "pip" && !installer->knows_dates
                   ? find_installer(*host, environment.snapshot(), "uv")
                   : installer;
  if (!dater) dater = installer;
  if (installer) installer->may_build = dater->may_build = setting.may_build;
  std::string last_said;
  const Resolver resolver = [&](const Request& request) -> Proposal {
    if (!installer) return refusal(installer.error(), true);
    auto& dated = setting.dated_answers;
    if (const auto known = std::ranges::find(dated, request, &DatedAnswers::value_type::first);
        known != dated.end())
      return known->second;
    const Installer& asked = request.as_of.empty() ? *installer : *dater;
    const std::string line = "Asking " + asked.tool.typed.back() + " about " + describe_request(request);
    if (std::exchange(last_said, line) != line) print_to_stderr(printable(line) + "\n");
    Proposal answer = setting.goal.steer(
        request, [&](const Request& steered) { return dry_run(*host, asked, steered, dry_run_deadline); });
    if (!request.as_of.empty()) dated.emplace_back(request, answer);
    return answer;
  };
  Negotiation negotiation(environment, kind == "conda", setting.held, [&](const Request& request) {
    return setting.declared.ask_within(setting.pins_held, request, kind == "conda", resolver);
  });
  const Options& options = setting.options;
  WheelShelf& shelf = setting.shelf;
  Goal goal = setting.goal;
  if (installer && kind != "conda" && !options.quick && goal.is_for_this_machine)
    goal.preview = PlanPreviewer{
        host, options, environment.catalogue(), environment.snapshot(), *installer, shelf, options.apply};
  Cure cure{make_plan(environment, setting.verdict, options.policy, goal, negotiation)};
  if (!installer || cure.plan.changes.empty()) return cure;
  cure.plan.changes = shelf.with_download_sizes(*host, *installer, std::move(cure.plan.changes));
  if (goal.preview) remark_on_unread_wheels(cure, shelf);
  cure.resolver = installer->tool.typed.back();
  cure.steps = steps_for(*installer, cure.plan.changes);
  cure.is_by_conda = kind == "conda";
  // conda notes each request there, and holds later solves to it.
  const std::string history = environment.snapshot().value(fact::python_prefix) + "/conda-meta/history";
  if (cure.is_by_conda && host->exists(history)) cure.edited_files = {history};
  remark_on_own_builds(cure, environment.snapshot());
  return cure;
}

// One plan has one installer. In a conda environment that pip added to, the first that can help gets it.
Cure cure_by_any_installer(const Setting& setting) {
  const Snapshot& snapshot = setting.environment.snapshot();
  Strings kinds;
  for (const auto& finding : setting.verdict.findings) {
    for (const auto& fix : finding.fixes) {
      const std::string kind = installer_for(fix, snapshot);
      const bool is_same_index = kind != "conda" && (has(kinds, "pip") || has(kinds, "uv"));
      if (finding.severity != Severity::note && setting.goal.is_aim(finding) && !fix.packages().empty() &&
          !is_same_index)
        add_once(kinds, kind);
    }
  }
  if (!setting.goal.as_of.empty() || setting.goal.wish != Move{})
    return cure_by(installer_for({}, snapshot) == "uv" ? "uv" : "pip", setting);
  if (kinds.empty()) kinds.push_back(installer_for({}, snapshot));
  Cure first = cure_by(kinds.front(), setting);
  if (!first.plan.changes.empty() || kinds.size() == 1) return first;
  Cure second = cure_by(kinds.back(), setting);
  return second.plan.changes.empty() ? first : second;
}

}  // namespace

Result<Cure> find_cure(const Snapshot& snapshot, const Verdict& verdict, Goal goal, const Options& options,
                       const Catalogue& catalogue, DatedAnswers& dated_answers) {
  if (const std::string obstacle = obstacle_in(snapshot); !obstacle.empty()) return failure(obstacle);
  if (options.apply && snapshot.fact(fact::python_externally_managed).is_known()) {
    return failure("the system manages this Python (" + snapshot.value(fact::python_externally_managed) +
                   "), so it is left alone. Make a virtual environment, and run this in it.");
  }
  const Environment environment(snapshot, catalogue);
  const auto project = find_project(*real_host(), snapshot);
  const auto held = held_packages(options, environment, project);
  if (!held) return failure(held.error());
  const auto declared = DeclaredPackages::find(environment, options);
  if (!declared) return failure(declared.error());
  // A project's rules may name any package, and resolving one that has no wheel runs its code.
  const bool has_strangers_rules =
      !options.project_rule_folders.empty() &&
      !belongs_to(*real_host(), snapshot.value(fact::python_prefix),
                  parent_path(absolute_path(real_host()->working_folder(), options.config)));
  // A traceback from another environment on this machine says nothing of this one's packages.
  if (snapshot.fact(fact::python_log_executable).is_known()) {
    goal.is_aim = [is_aim = goal.is_aim](const Finding& finding) {
      return !finding.from_traceback && is_aim(finding);
    };
  }
  goal.project_day = project_day_of(options);
  goal.may_bring_warnings = !options.yes || options.allow_warnings;
  goal.is_intact = [&](const std::string& name) { return is_intact(snapshot, name); };
  // Unpacked wheels may be gigabytes, and must not be left behind.
  survive_interruptions();
  WheelShelf shelf;
  auto cure = find_lasting_cure(*declared, goal, options, [&](const Goal& aim, PinsHeld pins_held) {
    return cure_by_any_installer({environment, verdict, options, aim, dated_answers, shelf, *held,
                                  !has_strangers_rules && !options.no_build, *declared, pins_held});
  });
  if (was_interrupted()) return failure("interrupted");
  return cure;
}

void redact_plan(Cure& cure, const Redactor& redactor) {
  cure.project_edit.refusal = redactor.clean(cure.project_edit.refusal);
  Plan& plan = cure.plan;
  for (auto* findings : {&plan.cleared, &plan.brought}) {
    for (auto& finding : *findings) redact(finding, redactor);
  }
  plan.date_refusal = redactor.clean(plan.date_refusal);
  for (auto& [finding, reasons] : plan.remaining) {
    redact(finding, redactor);
    for (auto& reason : reasons) reason = redactor.clean(reason);
  }
}

}  // namespace tensordoctor
