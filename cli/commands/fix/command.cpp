// `tensordoctor fix` without a command: one plan for all the findings.

#include "cli/commands/fix/presentation.hpp"
#include "cli/commands/fix/search.hpp"
#include "cli/commands/fix/undo_record.hpp"
#include "cli/render/details.hpp"

namespace tensordoctor {
namespace {

// Once a plan has been applied there are no findings left to derive them from.
std::string constraints_file(const Cure& cure, const Snapshot& snapshot) {
  const auto earlier = latest_record_for(snapshot.value(fact::python_prefix));
  std::string lines = render_constraints(cure.plan);
  if (lines.empty() && earlier) lines = earlier->constraints;
  return "# From tensordoctor fix. Use it with: pip install -c FILE, or uv pip install -c FILE\n" + lines;
}

}  // namespace

Result<ExitCode> run_fix(const Options& options, const Catalogue& catalogue) {
  const auto observed = observe_here(options, catalogue);
  if (!observed) return failure(observed.error());
  const Snapshot& snapshot = observed->snapshot;
  const Verdict verdict = verdict_on(*observed, catalogue, options.policy);
  DatedAnswers dated_answers;
  auto found = find_cure(snapshot, verdict, {.as_of = options.as_of}, options, catalogue, dated_answers);
  if (!found) return failure(found.error());
  Cure& cure = *found;
  if (options.constraints)
    return print_and_exit(options.output, constraints_file(cure, snapshot), exit_clear);

  Observation shown = *observed;
  Verdict shown_verdict = verdict;
  if (!options.no_redact) {
    redact_plan(cure, redactor_for(shown, verdict, catalogue, Audience::owner));
    redact(shown, shown_verdict, catalogue, Audience::owner);
  }
  const Report report{shown.snapshot, catalogue, shown_verdict, "", shown.shell, {}, shown.fix_options};
  return present_cure(
      {.text = [&](const TextStyle& style) { return render_cure_text(cure, report, style); },
       .document = [&] { return cure_to_json(cure, report); },
       .has_steps = !cure.steps.empty(),
       .hint = "'" + fix_invocation(report, {"--apply"}) + "' does this, and can undo it.\n",
       .code = cure.plan.date_refusal.empty() ? exit_code_for(verdict, options) : exit_could_not_check},
      options, [&] { return apply_cure(cure, *observed, options, catalogue); });
}

}  // namespace tensordoctor
