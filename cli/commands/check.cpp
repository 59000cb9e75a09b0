#include <fstream>

#include "cli/clipboard.hpp"
#include "cli/commands/commands.hpp"
#include "cli/render/brief.hpp"
#include "cli/render/for_caller.hpp"
#include "cli/render/issue_form.hpp"
#include "facts/snapshot_json.hpp"
#include "pipeline/excerpt.hpp"
#include "pipeline/redaction/redaction.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

Report shareable_report(Observation& observed, const Catalogue& catalogue, Verdict& verdict,
                        const Options& options) {
  const bool is_for_an_issue =
      options.format == Format::markdown || options.command == Options::Command::report;
  if (is_for_an_issue || options.format == Format::github)
    observed.excerpt = excerpt_of(observed.logs, verdict);
  if (!options.no_redact)
    redact(observed, verdict, catalogue, is_for_an_issue ? Audience::public_issue : Audience::owner);
  return {observed.snapshot,
          catalogue,
          verdict,
          obstacle_in(observed.snapshot),
          observed.shell,
          observed.excerpt,
          is_for_an_issue ? std::nullopt : observed.fix_options};
}

// The file in the working folder that most likely chose the packages. Empty if there is none.
std::string project_file_here() {
  for (const char* name :
       {"uv.lock", "poetry.lock", "pdm.lock", "pixi.lock", "pylock.toml", "Pipfile.lock", "requirements.txt",
        "environment.yml", "pyproject.toml", "setup.py", "Dockerfile"}) {
    if (real_host()->exists(name)) return name;
  }
  return "";
}

void add_step_summary(const Report& report) {
  const std::string path = real_host()->setting("GITHUB_STEP_SUMMARY");
  if (!path.empty() && !(std::ofstream(path, std::ios::app) << render_markdown(report) << "\n" << std::flush))
    print_error("cannot write the step summary to " + path);
}

}  // namespace

std::string render_report(Observation& observed, const Catalogue& catalogue, Verdict& verdict,
                          const Options& options, bool colour) {
  const Report report = shareable_report(observed, catalogue, verdict, options);
  if (!options.caller.empty()) return render_for_caller(report, options.verbose);
  if (options.format == Format::json) return options.brief ? render_brief(report) : render_json(report);
  if (options.format == Format::markdown) return render_markdown(report);
  if (options.format == Format::sarif) return render_sarif(report, project_file_here());
  if (options.format == Format::junit) return render_junit(report, options.threshold());
  if (options.format == Format::text)
    return render_text(report, {.colour = colour, .verbose = options.verbose});
  add_step_summary(report);
  return render_annotations(report) + render_text(report, {.verbose = options.verbose});
}

Result<ExitCode> run_check(const Options& options, const Catalogue& catalogue) {
  auto observed = observe_here(options, catalogue);
  if (!observed) return failure(observed.error());
  Verdict verdict = verdict_on(*observed, catalogue, options.policy);
  const std::string report =
      render_report(*observed, catalogue, verdict, options, options.output.empty() && takes_colour(stdout));
  if (const auto written = write_output(options.output, report); !written) return failure(written.error());
  if (const std::string obstacle = obstacle_in(observed->snapshot); !obstacle.empty())
    return failure(obstacle);
  return exit_code_for(verdict, options);
}

Result<ExitCode> run_report(const Options& options, const Catalogue& catalogue) {
  const auto form = options.issue_template.empty() ? Result<const Table::Row*>(nullptr)
                                                   : find_issue_form(catalogue, options.issue_template);
  if (!form) return failure(form.error());
  auto observed = observe_here(options, catalogue);
  if (!observed) return failure(observed.error());
  // A maintainer upstream should see what this project has chosen to live with.
  Verdict verdict = verdict_on(*observed, catalogue, {});
  const Report report = shareable_report(*observed, catalogue, verdict, options);
  const std::string text = *form == nullptr ? render_markdown(report) : render_issue_form(report, **form);
  const std::string link = *form == nullptr ? "" : render_issue_link(report, **form);
  if (const auto written = write_output(options.output, text + link); !written)
    return failure(written.error());
  if (options.copy) {
    const auto copied = copy_to_clipboard(text);
    if (!copied) return failure(copied.error());
    print_to_stderr(*copied + "\n");
  }
  if (const std::string obstacle = obstacle_in(observed->snapshot); !obstacle.empty())
    return failure(obstacle);
  return exit_clear;
}

Result<ExitCode> run_facts(const Options& options, const Catalogue& catalogue) {
  auto observed = observe_here(options, catalogue);
  if (!observed) return failure(observed.error());
  Verdict none;
  const Report report = shareable_report(*observed, catalogue, none, options);
  if (const auto written = write_output(options.output, json_text(snapshot_to_json(report.snapshot)));
      !written)
    return failure(written.error());
  if (const std::string obstacle = obstacle_in(observed->snapshot); !obstacle.empty())
    return failure(obstacle);
  return exit_clear;
}

}  // namespace tensordoctor
