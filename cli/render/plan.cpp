#include "cli/render/plan.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/encoding.hpp"
#include "cli/render/json.hpp"
#include "cli/render/shell.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text_parts.hpp"
#include "cli/render/wrap.hpp"
#include "facts/pep/requirement.hpp"

namespace tensordoctor {
namespace {

std::string step_text(const Step& step, const Report& report) {
  return shell_words(step.typed, report) + " " + shell_words(step.words, report);
}

std::vector<Step> all_steps(const Cure& cure) {
  std::vector<Step> steps = cure.project_steps;
  steps.insert(steps.end(), cure.steps.begin(), cure.steps.end());
  return steps;
}

std::string describe_change(const Change& change) {
  if (change.after.empty()) return "remove " + change.before;
  if (change.before.empty()) return "add " + change.after;
  return change.before == change.after ? "reinstall " + change.after : change.before + " -> " + change.after;
}

std::string size_text(std::uint64_t bytes) {
  const auto size = static_cast<double>(bytes);
  if (size >= 1e9) return fmt::format("{:.1f} GB", size / 1e9);
  return size >= 1e6 ? fmt::format("{:.0f} MB", size / 1e6) : fmt::format("{:.0f} kB", std::ceil(size / 1e3));
}

// Empty if no size is known.
std::string describe_download(const std::vector<Change>& changes) {
  std::uint64_t total = 0;
  std::size_t unknown = 0;
  for (const auto& change : changes) {
    total += change.download_size;
    unknown += !change.after.empty() && change.download_size == 0 ? 1 : 0;
  }
  if (total == 0) return "";
  return "\nThe download is " + size_text(total) +
         (unknown == 0 ? "" : ", and " + counted(unknown, "package") + " of unknown size") +
         ", less what is cached.\n";
}

std::string remaining_text(const Remaining& left, const Report& report, const TextStyle& style) {
  std::vector<Detail> details;
  for (const auto& reason : left.reasons) details.push_back({details.empty() ? "No plan" : "Nor", reason});
  for (auto& detail : fix_details(left.finding, report, false)) details.push_back(std::move(detail));
  return finding_text(left.finding, details, style);
}

std::string constraint_line(const Constraint& constraint, std::string_view remark) {
  const std::string text = constraint.name() + constraint.specifier;
  const bool is_plain = Requirement::parse(text) && !contains(text, "===");
  return is_plain && !constraint.specifier.empty()
             ? fmt::format("{}  # {}{}\n", text, constraint.rule, remark)
             : "";
}

}  // namespace

std::string describe_dating(const Dating& dating) {
  return dating.day + (dating.ground.empty() ? "" : ", the day of " + printable(dating.ground));
}

std::string render_changes(const std::vector<Change>& changes, const std::vector<Step>& steps,
                           const Report& report, const TextStyle& style) {
  std::size_t width = 0;
  for (const auto& change : changes) width = std::max(width, change.name.size());
  std::string text;
  for (const auto& change : changes)
    text += printable(fmt::format("  {:{}}  {}", change.name, width, describe_change(change))) + "\n";
  if (!steps.empty()) text += "\n";
  for (const auto& step : steps) text += "  " + paint("32", step_text(step, report), style) + "\n";
  return text;
}

std::string render_cure_text(const Cure& cure, const Report& report, const TextStyle& style) {
  const Plan& plan = cure.plan;
  Strings sections;
  const auto section = [&](const std::string& heading, const std::string& body) {
    if (!body.empty()) sections.push_back(paint("1", heading, style) + "\n" + body);
  };
  const auto titles = [&](const std::vector<Finding>& findings) {
    std::string lines;
    for (const auto& finding : findings) lines += finding_text(finding, {}, style);
    return lines;
  };
  if (!plan.changes.empty()) {
    section(fmt::format("Plan for {}, resolved by {}:", printable(describe_python(report.snapshot)),
                        cure.resolver),
            render_changes(plan.changes, all_steps(cure), report, style) + describe_download(plan.changes));
    if (plan.as_of) sections.back() += "\nThis is everything as of " + describe_dating(*plan.as_of) + ".\n";
    sections.back() += render_project_edit(cure.project_edit);
    for (const auto& remark : cure.remarks) sections.back() += "\n" + wrap(printable(remark), 0) + "\n";
  }
  if (!plan.date_refusal.empty())
    sections.push_back(wrap("No plan as of that day: " + printable(plan.date_refusal), 0) + "\n");
  section("This clears the known rules:", titles(plan.cleared));
  section("It brings:", titles(plan.brought));
  std::string unresolved;
  for (const auto& left : plan.remaining) unresolved += remaining_text(left, report, style);
  section("Unresolved. This is the rules' own advice, which no resolver has checked:", unresolved);
  if (plan.suggested) {
    sections.push_back("Everything as of " + describe_dating(*plan.suggested) + ", may cure it:\n  " +
                       paint("32", fix_invocation(report, {"--as-of", plan.suggested->day}), style) + "\n");
  }
  if (sections.empty()) {
    sections.push_back("Nothing to fix. " + printable(describe_outcome(report)) + "\n" +
                       details_text(conclusion_details(report), 2, style));
  }
  for (const auto& remark : report.verdict.configuration) sections.back() += printable(remark) + "\n";
  return without_log_commands(join(sections, "\n")) + paint("2", describe_editions(report.catalogue), style) +
         "\n";
}

Json cure_to_json(const Cure& cure, const Report& report) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json document{{"schema", 1}, {"resolver", or_null(cure.resolver)}};
  add_conclusion(document, report);
  if (cure.plan.as_of) document["as_of"] = cure.plan.as_of->day;
  if (cure.plan.suggested) document["suggested_as_of"] = cure.plan.suggested->day;
  if (!cure.plan.date_refusal.empty()) document["as_of_refused"] = cure.plan.date_refusal;
  if (!cure.remarks.empty()) document["remarks"] = cure.remarks;
  for (const char* key : {"changes", "commands", "clears", "brings", "unresolved"})
    document[key] = Json::array();
  for (const auto& change : cure.plan.changes) {
    document["changes"].push_back(
        {{"package", change.name}, {"from", or_null(change.before)}, {"to", or_null(change.after)}});
    if (change.download_size > 0) document["changes"].back()["download_bytes"] = change.download_size;
  }
  if (!cure.project_edit.entries.empty() || !cure.project_edit.refusal.empty())
    document["project"] = project_edit_to_json(cure.project_edit);
  for (const auto& step : all_steps(cure)) document["commands"].push_back(step_text(step, report));
  for (const auto& finding : cure.plan.cleared)
    document["clears"].push_back(finding_to_json(finding, report));
  for (const auto& finding : cure.plan.brought)
    document["brings"].push_back(finding_to_json(finding, report));
  for (const auto& [finding, reasons] : cure.plan.remaining) {
    document["unresolved"].push_back(finding_to_json(finding, report));
    document["unresolved"].back()["reasons"] = reasons;
  }
  return document;
}

std::string render_constraints(const Plan& plan) {
  std::string text;
  for (const auto& constraint : plan.constraints) text += constraint_line(constraint, "");
  for (const auto& [finding, reasons] : plan.remaining) {
    const auto fix = std::find_if(finding.fixes.begin(), finding.fixes.end(),
                                  [](const Fix& way) { return !way.install.empty() && !way.reinstall; });
    if (fix == finding.fixes.end()) continue;
    for (const auto& install : fix->install)
      text += constraint_line({install.package, install.specifier, finding.rule}, ", unresolved");
  }
  return text;
}

}  // namespace tensordoctor
