#include "cli/render/for_caller.hpp"

#include "cli/render/json.hpp"

namespace tensordoctor {

std::string render_for_caller(const Report& report, bool verbose) {
  Json document{{"checked", report.obstacle.empty()},
                {"findings", Json::array()},
                {"text", render_text(report, {.verbose = verbose})},
                {"coloured_text", render_text(report, {.colour = true, .verbose = verbose})}};
  add_conclusion(document, report);
  for (const auto& finding : report.verdict.findings)
    document["findings"].push_back(finding_to_json(finding, report));
  return json_line(document);
}

}  // namespace tensordoctor
