// `tensordoctor fix -- COMMAND`: run, diagnose, plan, apply, and run again.

#include "cli/render/series.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/commands/fix/apply.hpp"
#include "cli/commands/fix/project_edits.hpp"
#include "cli/commands/fix/restore.hpp"
#include "cli/commands/fix/search.hpp"
#include "cli/commands/fix/trial.hpp"
#include "cli/commands/fix/undo.hpp"
#include "cli/render/details.hpp"
#include "probes/host/interruption.hpp"

namespace tensordoctor {
namespace {

using SeriesEnding = SeriesStory::Ending;

// The environment after some rounds. The first is as we found it.
struct Stage {
  Trial trial;
  std::vector<std::vector<Change>> tried;  // from here
  Cure next;                               // the last plan that was made here
  std::size_t round = 0;                   // that led here
};

// A trial, fit to be shown.
struct ShownTrial {
  ShownTrial(Trial trial, const Options& options, const Catalogue& catalogue)
      : shown(std::move(trial)),
        redactor(options.no_redact ? std::nullopt
                                   : std::optional(redactor_for(shown.observed, shown.verdict, catalogue,
                                                                Audience::owner))),
        error(redactor ? redactor->clean(shown.error(), TextKind::message) : shown.error()) {
    if (redactor) redact(shown.observed, shown.verdict, catalogue, Audience::owner);
  }

  [[nodiscard]] Cure fit(Cure cure) const {
    if (redactor) redact_plan(cure, *redactor);
    return cure;
  }

  [[nodiscard]] Report report(const Catalogue& catalogue) const {
    return {shown.observed.snapshot,   catalogue, shown.verdict, "", shown.observed.shell, {},
            shown.observed.fix_options};
  }

  Trial shown;
  std::optional<Redactor> redactor;
  std::string error;
};

// A search in depth: a plan that leads nowhere is taken back, and the next is tried from the stage before.
class Series {
 public:
  Series(Options options, const Catalogue& catalogue) : options_(std::move(options)), catalogue_(catalogue) {}

  Result<ExitCode> run() {
    survive_interruptions();
    announce();
    Result<SeriesEnding> ending;
    try {
      ending = search();
    } catch (const std::system_error& error) {  // as when a scratch file meets a full disk
      ending = failure(error.what());
    }
    if (!ending) return failure(give_up(ending.error()));
    story_.ending = *ending;
    if (story_.ending != SeriesEnding::passes && gets_further()) story_.ending = SeriesEnding::gets_further;
    const bool keeps = story_.ending == SeriesEnding::passes || story_.ending == SeriesEnding::gets_further;
    if (const auto settled = keeps ? keep_all() : take_all_back(); !settled)
      return failure(settled.error() + ". " + describe_way_back());
    return print_story();
  }

 private:
  void announce() const {
    if (!options_.apply) return print_to_stderr("Running the command once. Nothing will be changed.\n");
    print_to_stderr(fmt::format(
        "The command will be run now, and again after each of up to {}. Each run may take {:g} s.\n",
        counted(static_cast<std::size_t>(options_.most_rounds), "round"),
        std::chrono::duration<double>(time_limit_of(options_)).count()));
  }

  Result<SeriesEnding> search() {
    auto first = try_command(options_, catalogue_);
    if (!first) return failure(first.error());
    stages_.push_back({std::move(*first)});
    while (!stages_.back().trial.passed()) {
      if (is_rid_of_faults()) return SeriesEnding::gets_further;
      // It may be cured, and be a server or a long job. Another plan would show no more.
      if (!made_.empty() && stages_.back().trial.timed_out()) return SeriesEnding::rerun_timed_out;
      if (story_.rounds.size() == static_cast<std::size_t>(options_.most_rounds))
        return SeriesEnding::rounds_spent;
      if (const auto planned = plan(); !planned) return failure(planned.error());
      if (stages_.back().next.steps.empty()) {
        if (made_.empty() || gets_further()) return SeriesEnding::nothing_to_try;
        print_to_stderr("That leads nowhere, so it is taken back.\n");
        if (const auto undone = go_back(); !undone) return failure(undone.error());
        continue;
      }
      if (!options_.apply) return SeriesEnding::planned;
      if (!is_agreed())
        return was_interrupted() ? Result<SeriesEnding>(failure("interrupted")) : SeriesEnding::declined;
      ask_about_edits(stages_.back().next, options_);
      if (const auto played = play_round(); !played) return failure(played.error());
    }
    return SeriesEnding::passes;
  }

  [[nodiscard]] bool is_rid_of_faults() const {
    return stages_.size() > 1 &&
           stages_.back().trial.is_rid_of_faults(stages_[stages_.size() - 2].trial,
                                                 story_.rounds[stages_.back().round].cure.plan.changes);
  }

  [[nodiscard]] bool gets_further() const {
    return stages_.size() > 1 &&
           (is_rid_of_faults() || stages_.back().trial.gets_further_than(stages_[stages_.size() - 2].trial));
  }

  Result<void> plan() {
    Stage& stage = stages_.back();
    // The round before may have been the mistake, and rounds must be left for its alternatives.
    constexpr std::size_t most_tries_onward = 2;
    if (!made_.empty() && stage.tried.size() == most_tries_onward && !gets_further()) return {};
    const Goal goal{.is_aim = [&](const Finding& finding) { return stage.trial.is_held_up_by(finding); },
                    .tried = stage.tried,
                    .as_of = story_.rounds.empty() ? options_.as_of : "",
                    .may_choose_a_day = options_.as_of.empty()};
    auto cure = find_cure(stage.trial.observed.snapshot, stage.trial.verdict, goal, options_, catalogue_,
                          dated_answers_);
    return cure.map([&](const Cure& found) { stage.next = found; });
  }

  [[nodiscard]] bool is_agreed() const {
    const ShownTrial now(stages_.back().trial, options_, catalogue_);
    print_to_stderr(
        fmt::format("\nRound {} of at most {}\n", story_.rounds.size() + 1, options_.most_rounds) +
        render_cure_text(now.fit(stages_.back().next), now.report(catalogue_),
                         {.colour = takes_colour(stderr)}));
    return options_.yes || confirm("Apply this plan, and run the command again?");
  }

  Result<void> play_round() {
    Stage& from = stages_.back();
    const Cure cure = std::exchange(from.next, {});
    const Snapshot& before = from.trial.observed.snapshot;
    from.tried.push_back(cure.plan.changes);
    auto record = prepare_changes(cure, before);
    if (!record) return failure("the plan could not have been undone: " + record.error());
    // Once the command passes, no traceback says which Python it is.
    Options options = options_;
    options.python = record->python;
    Round& round = story_.rounds.emplace_back(Round{ShownTrial(from.trial, options_, catalogue_).fit(cure)});
    auto installed = make_changes(cure, *record, before);
    made_.push_back({std::move(*record)});
    if (!installed) {
      if (was_interrupted()) return installed;
      round.error = installed.error();
      return reject(round);
    }
    print_to_stderr("Running the command again.\n");
    auto trial = try_command(options, catalogue_);
    if (!trial) return failure(trial.error());
    trial->observed.fix_options = from.trial.observed.fix_options;
    made_.back().installed = files_installed_by(made_.back().record, trial->observed.snapshot);
    round.error = ShownTrial(*trial, options_, catalogue_).error;
    round.effect = effect_of(*trial);
    if (round.effect == Round::Effect::fails_as_before) return reject(round);
    stages_.push_back({.trial = std::move(*trial), .round = story_.rounds.size() - 1});
    return {};
  }

  [[nodiscard]] Round::Effect effect_of(const Trial& trial) const {
    if (trial.passed()) return Round::Effect::passes;
    if (std::ranges::any_of(stages_, [&](const Stage& stage) {
          return trial.fails_like(stage.trial) && !trial.gets_further_than(stage.trial);
        }))
      return Round::Effect::fails_as_before;
    return trial.timed_out() ? Round::Effect::timed_out : Round::Effect::fails_otherwise;
  }

  Result<void> reject(const Round& round) {
    print_to_stderr(describe_effect(round) + " Taking it back.\n");
    return go_back();
  }

  Result<void> go_back() {
    return take_back(made_.back().record, options_, catalogue_).map([&] {
      made_.pop_back();
      stages_.resize(made_.size() + 1);
    });
  }

  Result<void> take_all_back() {
    while (!made_.empty()) {
      if (auto undone = go_back(); !undone)
        return failure("the changes could not be taken back: " + undone.error());
    }
    return {};
  }

  Result<void> keep_all() {
    if (made_.empty()) return {};
    for (std::size_t i = 1; i < stages_.size(); ++i) story_.rounds[stages_[i].round].is_kept = true;
    const auto record = merge_records(made_);
    if (!record) return failure("the changes were made, but not recorded as one: " + record.error());
    const Trial& now = stages_.back().trial;
    story_.undo_file = record->path;
    story_.undo_command =
        undo_command(*record, {now.observed.snapshot, catalogue_, now.verdict, "", now.observed.shell});
    return {};
  }

  [[nodiscard]] std::string describe_way_back() const {
    return fmt::format("Run 'tensordoctor fix --undo' {}, with --python {}", counted(made_.size(), "time"),
                       made_.back().record.prefix);
  }

  std::string give_up(std::string reason) {
    if (reason.ends_with('.')) reason.pop_back();
    if (story_.rounds.empty()) return reason + ". Nothing was changed.";
    const auto undone = take_all_back();
    return undone ? reason + ". Everything is as it was."
                  : reason + ", and " + undone.error() + ". " + describe_way_back();
  }

  Result<ExitCode> print_story() {
    const Stage& stage = stages_.back();
    ShownTrial now(stage.trial, options_, catalogue_);
    story_.proposed = now.fit(stage.next);
    story_.error = now.error;
    story_.timed_out = stage.trial.timed_out();
    const Report report = now.report(catalogue_);
    const ExitCode code = story_.ending == SeriesEnding::passes ? exit_clear : exit_findings;
    if (options_.format == Format::json) {
      Json document = series_to_json(story_, report);
      if (!story_.rounds.empty() || story_.ending == SeriesEnding::declined) {
        const auto otherwise = story_.rounds.empty() ? Applied::Status::declined : Applied::Status::undone;
        document["status"] = name_of(story_.undo_file.empty() ? otherwise : Applied::Status::applied);
        document["undo_file"] = story_.undo_file;
        document["after"] = parse_json(render_json(report)).value_or(Json());
      }
      return print_and_exit(options_.output, json_text(document), code);
    }
    const TextStyle style{.colour = options_.output.empty() && takes_colour(stdout)};
    std::string text = render_series_text(story_, report, style);
    if (story_.ending == SeriesEnding::planned)
      text += "To apply it, and go on until the command passes: " + fix_invocation(report) + "\n";
    print_to_stderr("\n");
    return print_and_exit(options_.output, text, code);
  }

  Options options_;
  const Catalogue& catalogue_;
  std::vector<Stage> stages_;
  std::vector<MadeChange> made_;  // each leads to the next stage, but the last may not have got there
  DatedAnswers dated_answers_;
  SeriesStory story_;
};

}  // namespace

Result<ExitCode> run_series(const Options& options, const Catalogue& catalogue) {
  return Series(options, catalogue).run();
}

}  // namespace tensordoctor
