#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/render/explanation.hpp"
#include "rules/engine/language/rule_examples.hpp"

namespace tensordoctor {

Result<ExitCode> run_explain(const Options& options, const Catalogue& catalogue) {
  // People copy the id together with its brackets.
  const std::string id = lower(trim(options.rule_id, "[] "));
  if (const Rule* rule = catalogue.rule(id))
    return print_and_exit(options.output, render_explanation(*rule), exit_clear);
  return failure(describe_unknown_rule(catalogue, id));
}

Result<ExitCode> run_rules_list(const Options& options, const Catalogue& catalogue) {
  ByName<const Rule*> sorted;
  std::size_t width = 0;
  for (const auto& rule : catalogue.rules.get()) {
    sorted[rule.id] = &rule;
    width = std::max(width, rule.id.size());
  }
  std::string text;
  Json list = Json::array();
  for (const auto& [id, rule] : sorted) {
    const bool withdrawn = !rule->withdrawn.empty();
    text += fmt::format("{:{}}  {:9}  {}\n", id, width, withdrawn ? "withdrawn" : name_of(rule->severity),
                        printable(rule->general_title()));
    list.push_back({{"id", id},
                    {"severity", name_of(rule->severity)},
                    {"title", rule->general_title()},
                    {"builtin", rule->is_check},
                    {"reproduced", rule->reproduced},
                    {"withdrawn", withdrawn},
                    {"refs", rule->refs}});
  }
  return print_and_exit(options.output, options.format == Format::json ? json_text(list) : text, exit_clear);
}

Result<ExitCode> run_rules_test(const Options& options, const Catalogue& catalogue) {
  std::string text;
  std::size_t passed = 0;
  std::size_t failed = 0;
  for (const auto& rule : catalogue.rules.get()) {
    if (rule.is_check || !rule.withdrawn.empty() || rule.file.empty() == options.has_own_rules()) continue;
    const Strings faults = test_rule(rule, catalogue);
    for (const auto& fault : faults)
      text += printable(fmt::format("{}{}{}: {}", rule.file, rule.file.empty() ? "" : ": ", rule.id, fault)) +
              "\n";
    ++(faults.empty() ? passed : failed);
  }
  text += fmt::format("rules: {} passed, {} failed", passed, failed);
  if (!catalogue.skipped_files.empty()) text += fmt::format(", {} skipped", catalogue.skipped_files.size());
  return print_and_exit(options.output, text + "\n", failed == 0 ? exit_clear : exit_findings);
}

}  // namespace tensordoctor
