#pragma once

#include <string>

#include "facts/snapshot.hpp"
#include "pipeline/excerpt.hpp"
#include "rules/engine/verdict/judge.hpp"

namespace tensordoctor {

struct Report {
  const Snapshot& snapshot;
  const Catalogue& catalogue;
  const Verdict& verdict;
  std::string obstacle;                // why the environment could not be checked, if so
  std::string shell;                   // that commands are written for; empty for sh
  std::vector<ExcerptLine> excerpt;    // of the logs
  std::optional<Strings> fix_options;  // with which `fix` sees the same environment, if it can
};

struct TextStyle {
  bool colour = false;
  bool verbose = false;
};

std::string render_text(const Report& report, const TextStyle& style);
std::string render_markdown(const Report& report);
std::string render_json(const Report& report);
// A finding that no line of a file gave is placed at the top of `project_file`.
std::string render_sarif(const Report& report, const std::string& project_file = "");
std::string render_junit(const Report& report, std::optional<Severity> threshold);
std::string render_annotations(const Report& report);

}  // namespace tensordoctor
