#include "cli/render/series.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text_parts.hpp"
#include "rules/engine/cure/projection.hpp"

namespace tensordoctor {
namespace {

using Ending = SeriesStory::Ending;

Cure all_that_was_kept(const SeriesStory& story) {
  Cure sum{
      .plan = {.remaining = story.proposed.plan.remaining, .date_refusal = story.proposed.plan.date_refusal}};
  const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
  for (const auto& [cure, effect, error, is_kept] : story.rounds) {
    if (!is_kept) continue;
    sum.resolver = cure.resolver;
    if (cure.plan.as_of) sum.plan.as_of = cure.plan.as_of;
    sum.plan.changes = followed_by(sum.plan.changes, cure.plan.changes);
    append(sum.plan.cleared, cure.plan.cleared);
    append(sum.plan.brought, cure.plan.brought);
    append(sum.project_edit.entries, cure.project_edit.entries);
    sum.project_edit.status = std::max(sum.project_edit.status, cure.project_edit.status);
    append(sum.steps, cure.project_steps);
    append(sum.steps, cure.steps);
  }
  return sum;
}

std::string round_text(const Round& round, std::size_t number, const Report& report, const TextStyle& style) {
  std::string text =
      paint("1", fmt::format("Round {}{}:", number, round.is_kept ? "" : ", taken back"), style) + "\n" +
      render_changes(round.cure.plan.changes, {}, report, style);
  if (round.cure.plan.as_of) text += "  as of " + describe_dating(*round.cure.plan.as_of) + "\n";
  for (const auto& finding : round.cure.plan.cleared) text += "  for " + finding_text(finding, {}, style);
  for (const auto& finding : round.cure.plan.brought)
    text += "  it brings " + finding_text(finding, {}, style);
  for (const auto& path : round.cure.edited_files) text += "  edits " + printable(path) + "\n";
  return text + "  " + describe_effect(round) + "\n";
}

std::string ending_text(const SeriesStory& story) {
  if (story.ending == Ending::passes) return "The command passes.";
  std::string text = story.timed_out
                         ? "The command did not end in time, and was stopped. --timeout allows it longer."
                         : "The command fails: " + printable(story.error);
  if (story.ending == Ending::gets_further)
    return text + "\nIt gets further than before, so the changes are kept.";
  if (story.ending == Ending::rounds_spent) return text + "\nThe rounds are spent. --rounds allows more.";
  if (story.ending == Ending::rerun_timed_out)
    return text + "\nThe last round may have cured it. Give a command that ends, or a longer --timeout.";
  if (story.ending == Ending::declined) return text + "\nThe plan was declined. In a script, add --yes.";
  if (story.ending == Ending::planned) return text;
  if (!story.rounds.empty()) return text + "\nNothing new can be tried.";
  const auto has_known_cure = [](const auto& left) {
    return std::ranges::any_of(left.finding.fixes, [](const Fix& fix) { return !fix.packages().empty(); });
  };
  return text + (std::ranges::any_of(story.proposed.plan.remaining, has_known_cure)
                     ? "\nNo plan could be made, for the reasons above."
                     : "\nNo change of packages is known to help.");
}

}  // namespace

std::string describe_effect(const Round& round) {
  switch (round.effect) {
    case Round::Effect::passes:
      return "Then the command passed.";
    case Round::Effect::fails_otherwise:
      return "Then the command failed otherwise: " + printable(round.error);
    case Round::Effect::fails_as_before:
      return "Then the command failed as before.";
    case Round::Effect::timed_out:
      return "Then the command did not end in time, and was stopped.";
    case Round::Effect::not_installed:
      break;
  }
  return "It could not be installed: " + printable(round.error) + ".";
}

std::string render_series_text(const SeriesStory& story, const Report& report, const TextStyle& style) {
  Strings sections;
  for (const auto& round : story.rounds)
    sections.push_back(round_text(round, sections.size() + 1, report, style));
  if (story.ending == Ending::planned || !story.proposed.plan.remaining.empty() ||
      !story.proposed.plan.date_refusal.empty())
    sections.push_back(render_cure_text(story.proposed, report, style));
  std::string last = paint(story.ending == Ending::passes ? "1;32" : "1", ending_text(story), style) + "\n";
  if (story.ending == Ending::passes && report.verdict.conclusion.outcome == Outcome::problems)
    last += "A check finds what the command does not meet: " + describe_outcome(report) + "\n";
  if (story.undo_file.empty()) {
    last += story.rounds.empty() ? "Nothing was changed.\n" : "Everything is as it was.\n";
  } else {
    last += fmt::format("{} changed. To undo: {}\n",
                        counted(all_that_was_kept(story).plan.changes.size(), "package"), story.undo_command);
  }
  sections.push_back(last);
  return without_log_commands(join(sections, "\n"));
}

Json series_to_json(const SeriesStory& story, const Report& report) {
  const bool is_only_a_plan =
      story.ending == Ending::planned || (story.ending == Ending::declined && story.rounds.empty());
  Json document = cure_to_json(is_only_a_plan ? story.proposed : all_that_was_kept(story), report);
  document["ending"] = name_of(story.ending);
  document["error"] = story.error;
  document["timed_out"] = story.timed_out;
  document["rounds"] = Json::array();
  for (const auto& [cure, effect, error, is_kept] : story.rounds) {
    const Json plan = cure_to_json(cure, report);
    document["rounds"].push_back({{"changes", plan["changes"]},
                                  {"commands", plan["commands"]},
                                  {"clears", plan["clears"]},
                                  {"effect", name_of(effect)},
                                  {"error", error},
                                  {"kept", is_kept}});
  }
  return document;
}

}  // namespace tensordoctor
