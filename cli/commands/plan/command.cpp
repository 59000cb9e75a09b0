// `tensordoctor plan`: what to install on this machine, and how.

#include "base/file_path.hpp"
#include "cli/commands/fix/apply.hpp"
#include "cli/commands/fix/presentation.hpp"
#include "cli/commands/fix/search.hpp"
#include "cli/commands/fix/undo.hpp"
#include "cli/commands/plan/install_search.hpp"
#include "cli/commands/plan/new_environment.hpp"

namespace tensordoctor {
namespace {

void redirect(InstallPlan& plan, const NewEnvironment& fresh) {
  for (auto& step : plan.cure.steps) step = fresh.redirected(step);
  plan.installer.tool = fresh.redirected(plan.installer.tool);
  plan.installer.target = fresh.redirected({.words = plan.installer.target}).words;
  plan.creation = fresh.creation();
}

// The folder is ours, so it goes again unless the plan stays.
Result<Applied> apply_in_new(Cure& cure, const NewEnvironment& fresh, Options options,
                             const Catalogue& catalogue) {
  if (!options.yes && !confirm("Make the environment, and apply this plan?")) {
    print_to_stderr("Nothing was changed. In a script, add --yes.\n");
    return Applied{exit_findings, Applied::Status::declined};
  }
  options.yes = true;
  options.python = fresh.folder();
  std::error_code error;
  if (!std::filesystem::create_directories(as_path(fresh.folder()), error))
    return failure("cannot make " + short_path(fresh.folder()) + ": " +
                   (error ? error.message() : "it exists"));
  auto applied =
      run_steps({fresh.creation()})
          .and_then([&] { return observe_again(options, catalogue, fresh.folder()); })
          .and_then([&](const Observation& empty) { return apply_cure(cure, empty, options, catalogue); });
  if (!applied || applied->status != Applied::Status::applied)
    std::filesystem::remove_all(as_path(fresh.folder()), error);
  return applied;
}

void redact_install_plan(InstallPlan& plan, Observation& shown, Verdict& verdict,
                         const Catalogue& catalogue) {
  const Redactor redactor = redactor_for(shown, verdict, catalogue, Audience::owner);
  redact_plan(plan.cure, redactor);
  plan.refusal = redactor.clean(plan.refusal);
  redact(shown, verdict, catalogue, Audience::owner);
}

Result<ExitCode> plan_in(const Observation& observed, const NewEnvironment* fresh, const Options& options,
                         const Catalogue& catalogue) {
  Verdict verdict = verdict_on(observed, catalogue, options.policy);
  auto plan = read_wish_list(options, observed.snapshot).and_then([&](const WishList& wishes) {
    return find_install_plan(wishes, observed.snapshot, verdict, options, catalogue);
  });
  if (!plan) return failure(plan.error());
  Observation shown = observed;
  if (fresh != nullptr) {
    redirect(*plan, *fresh);
    shown.snapshot.set(fact::python_prefix, fresh->folder(), "--new");
  }
  if (!options.no_redact) redact_install_plan(*plan, shown, verdict, catalogue);

  const Report report{shown.snapshot, catalogue, verdict, "", shown.shell};
  return present_cure(
      {.text = [&](const TextStyle& style) { return render_install_plan(*plan, report, style); },
       .document = [&] { return install_plan_to_json(*plan, report); },
       .has_steps = !plan->cure.steps.empty(),
       .hint = "With --apply, tensordoctor does this, and can undo it.\n",
       .code = plan->works() ? exit_clear : exit_findings},
      options, [&] {
        return fresh != nullptr ? apply_in_new(plan->cure, *fresh, options, catalogue)
                                : apply_cure(plan->cure, observed, options, catalogue);
      });
}

}  // namespace

Result<ExitCode> run_plan(const Options& options, const Catalogue& catalogue) {
  if (!options.torch_index.empty() &&
      (!contains(options.torch_index, "://") || contains(options.torch_index, "@")))
    return failure("--torch-index takes a URL without a password, since other users can read a command");
  Options quickly = options;
  quickly.quick = true;
  const auto observed = observe_here(quickly, catalogue);
  if (!observed) return failure(observed.error());
  const Snapshot& base = observed->snapshot;
  if (base.value(fact::python_status) != "ok")
    return failure("a plan needs a Python that starts: " + base.value(fact::python_error) +
                   ". Name one with --python.");
  if (options.new_environment.empty() && !base.fact(fact::python_externally_managed).is_known()) {
    // Reading so much source, before and after, takes seconds.
    constexpr std::size_t most_packages_read = 100;
    if (!options.apply && base.packages.size() > most_packages_read)
      return plan_in(*observed, nullptr, quickly, catalogue);
    return observe_here(options, catalogue).and_then([&](const Observation& whole) {
      return plan_in(whole, nullptr, options, catalogue);
    });
  }

  if (options.new_environment.empty())
    print_to_stderr("The system manages this Python, so the plan is for a new environment.\n");
  const NewEnvironment fresh(options.new_environment.empty() ? ".venv" : options.new_environment, base);
  return fresh.observe_stand_in(options, catalogue).and_then([&](const Observation& empty) {
    return plan_in(empty, &fresh, options, catalogue);
  });
}

}  // namespace tensordoctor
