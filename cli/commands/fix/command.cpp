// `tensordoctor fix` without a command: one plan for all the findings.

#include "cli/commands/fix/apply.hpp"
#include "cli/commands/fix/search.hpp"
#include "cli/commands/fix/undo_record.hpp"
#include "cli/render/brief.hpp"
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

std::string plan_json(const Json& plan, const Options& options) {
  return options.brief ? render_brief_plan(plan) : json_text(plan);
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

  const bool is_json = options.format == Format::json;
  Observation shown = *observed;
  Verdict shown_verdict = verdict;
  if (!options.no_redact) {
    redact_plan(cure, redactor_for(shown, verdict, catalogue, Audience::owner));
    redact(shown, shown_verdict, catalogue, Audience::owner);
  }
  const Report report{shown.snapshot, catalogue, shown_verdict, "", shown.shell, {}, shown.fix_options};
  const bool applies = options.apply && !cure.steps.empty();
  // The plan must be seen before the question, wherever the result goes.
  const bool plan_is_result = !is_json && (!applies || options.output.empty());
  const std::string text = render_cure_text(
      cure, report, {.colour = takes_colour(plan_is_result ? stdout : stderr) && options.output.empty()});
  if (plan_is_result) {
    if (const auto written = write_output(options.output, text); !written) return failure(written.error());
  } else if (applies) {
    print_to_stderr(text);
  }
  Json document = cure_to_json(cure, report);
  if (!applies) {
    if (!is_json && !cure.steps.empty())
      print_to_stderr("'" + fix_invocation(report, {"--apply"}) + "' does this, and can undo it.\n");
    const ExitCode code =
        cure.plan.date_refusal.empty() ? exit_code_for(verdict, options) : exit_could_not_check;
    return is_json ? print_and_exit(options.output, plan_json(document, options), code) : code;
  }

  const auto applied = apply_cure(cure, *observed, options, catalogue);
  if (!applied) return failure(applied.error());
  document = cure_to_json(cure, report);
  document["status"] = name_of(applied->status);
  document["undo_file"] = applied->undo_file;
  if (is_json) document["after"] = parse_json(applied->report).value_or(Json());
  const std::string closing =
      applied->status == Applied::Status::undone ? "The earlier packages are back.\n" : "";
  const std::string result =
      applied->report.empty() ? "" : "\nAfter the change:\n" + applied->report + closing;
  return print_and_exit(options.output, is_json ? plan_json(document, options) : result, applied->code);
}

}  // namespace tensordoctor
