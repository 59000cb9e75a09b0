#include <fstream>

#include "cli/clipboard.hpp"
#include "cli/commands.hpp"
#include "cli/excerpt.hpp"
#include "cli/redaction.hpp"
#include "cli/render/issue_form.hpp"
#include "facts/snapshot_json.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

Report shareable_report(Observation& observed, const Catalogue& catalogue, Verdict& verdict,
                        const Options& options) {
  if (options.format == "markdown" || options.format == "github" ||
      options.command == Options::Command::report)
    observed.excerpt = excerpt_of(observed.logs, verdict);
  const bool is_text = options.format == "text" && options.command == Options::Command::check;
  if (!options.no_redact)
    redact(observed, verdict, catalogue, is_text ? RedactionScope::text_report : RedactionScope::all);
  return {observed.snapshot, catalogue, verdict, observed.obstacle, observed.shell, observed.excerpt};
}

void add_step_summary(const Report& report) {
  const std::string path = real_host()->setting("GITHUB_STEP_SUMMARY");
  if (!path.empty() && !(std::ofstream(path, std::ios::app) << render_markdown(report) << "\n" << std::flush))
    complain("cannot write the step summary to " + path);
}

}  // namespace

Verdict verdict_on(const Observation& observed, const Catalogue& catalogue, const Options& options) {
  Verdict verdict = judge(observed.snapshot, catalogue, observed.logs);
  apply_policy(options.policy, catalogue, verdict);
  return verdict;
}

std::string render_report(Observation& observed, const Catalogue& catalogue, Verdict& verdict,
                          const Options& options, bool colour) {
  const Report report = shareable_report(observed, catalogue, verdict, options);
  if (options.format == "json") return render_json(report);
  if (options.format == "markdown") return render_markdown(report);
  if (options.format == "sarif") return render_sarif(report);
  if (options.format == "junit") return render_junit(report, options.threshold());
  if (options.format == "text") return render_text(report, {.colour = colour, .verbose = options.verbose});
  add_step_summary(report);
  return render_annotations(report) + render_text(report, {.verbose = options.verbose});
}

Result<ExitCode> run_check(const Options& options, const Catalogue& catalogue) {
  auto observed = observe(options, catalogue);
  if (!observed) return failure(observed.error());
  Verdict verdict = verdict_on(*observed, catalogue, options);
  const std::string report =
      render_report(*observed, catalogue, verdict, options, options.output.empty() && takes_colour(stdout));
  if (const auto written = write_output(options.output, report); !written) return failure(written.error());
  if (!observed->obstacle.empty()) return failure(observed->obstacle);
  return exit_code_for(verdict, options);
}

Result<ExitCode> run_report(const Options& options, const Catalogue& catalogue) {
  const auto form = options.issue_template.empty() ? Result<const Table::Row*>(nullptr)
                                                   : find_issue_form(catalogue, options.issue_template);
  if (!form) return failure(form.error());
  auto observed = observe(options, catalogue);
  if (!observed) return failure(observed.error());
  // A maintainer upstream should see what this project has chosen to live with.
  Verdict verdict = judge(observed->snapshot, catalogue, observed->logs);
  const Report report = shareable_report(*observed, catalogue, verdict, options);
  const std::string text = *form == nullptr ? render_markdown(report) : render_issue_form(report, **form);
  const std::string link = *form == nullptr ? "" : render_issue_link(report, **form);
  if (const auto written = write_output(options.output, text + link); !written)
    return failure(written.error());
  if (options.copy) {
    const auto copied = copy_to_clipboard(text);
    if (!copied) return failure(copied.error());
    write_aside(*copied + "\n");
  }
  if (!observed->obstacle.empty()) return failure(observed->obstacle);
  return exit_clear;
}

Result<ExitCode> run_facts(const Options& options, const Catalogue& catalogue) {
  auto observed = observe(options, catalogue);
  if (!observed) return failure(observed.error());
  Verdict none;
  const Report report = shareable_report(*observed, catalogue, none, options);
  if (const auto written = write_output(options.output, json_text(snapshot_to_json(report.snapshot)));
      !written)
    return failure(written.error());
  if (!observed->obstacle.empty()) return failure(observed->obstacle);
  return exit_clear;
}

}  // namespace tensordoctor
