#include "cli/commands/fix/presentation.hpp"

#include "cli/render/brief.hpp"

namespace tensordoctor {

Result<ExitCode> present_cure(const ShownCure& shown, const Options& options,
                              const std::function<Result<Applied>()>& apply) {
  const bool is_json = options.format == Format::json;
  const auto text_for = [&](std::FILE* stream) {
    return shown.text({.colour = takes_colour(stream) && options.output.empty()});
  };
  const auto json_for = [&](const Json& plan) {
    return options.brief ? render_brief_plan(plan) : json_text(plan);
  };
  if (!options.apply || !shown.has_steps) {
    auto code =
        print_and_exit(options.output, is_json ? json_for(shown.document()) : text_for(stdout), shown.code);
    if (!is_json && shown.has_steps) print_to_stderr(shown.hint);
    return code;
  }
  // The plan must be seen before the question, wherever the result goes.
  if (is_json || !options.output.empty()) {
    print_to_stderr(text_for(stderr));
  } else if (const auto written = write_output("", text_for(stdout)); !written) {
    return failure(written.error());
  }
  return apply().and_then([&](const Applied& applied) {
    if (is_json) {
      Json document = shown.document();
      document.update({{"status", name_of(applied.status)},
                       {"undo_file", applied.undo_file},
                       {"after", parse_json(applied.report).value_or(Json())}});
      return print_and_exit(options.output, json_for(document), applied.code);
    }
    std::string result = applied.report.empty() ? "" : "\nAfter the change:\n" + applied.report;
    if (applied.status == Applied::Status::undone) result += "All is as it was before.\n";
    return print_and_exit(options.output, result, applied.code);
  });
}

}  // namespace tensordoctor
