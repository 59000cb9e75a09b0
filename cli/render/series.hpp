#pragma once

#include "cli/render/plan.hpp"

namespace tensordoctor {

// One plan of `fix --apply -- COMMAND`, and what came of it.
struct Round {
  enum class Effect { passes, fails_otherwise, fails_as_before, timed_out, not_installed };

  Cure cure;
  Effect effect = Effect::not_installed;
  std::string error;  // of the command, or of the installer
  bool is_kept = false;
};

constexpr auto names_of(Round::Effect /*effect*/) {
  return std::array{"passes", "fails-otherwise", "fails-as-before", "timed-out", "not-installed"};
}

struct SeriesStory {
  enum class Ending {
    passes,
    gets_further,
    nothing_to_try,
    rounds_spent,
    rerun_timed_out,
    declined,
    planned
  };

  Ending ending = Ending::nothing_to_try;
  std::vector<Round> rounds;
  Cure proposed;      // for the environment as it is left, and not applied
  std::string error;  // with which the command fails there
  bool timed_out = false;
  std::string undo_file;
  std::string undo_command;
};

constexpr auto names_of(SeriesStory::Ending /*ending*/) {
  return std::array{"passes",          "gets-further", "nothing-to-try", "rounds-spent",
                    "rerun-timed-out", "declined",     "planned"};
}

// "The command fails as before."
std::string describe_effect(const Round& round);

// What changed and why, what was tried in vain, and how the command ends now.
std::string render_series_text(const SeriesStory& story, const Report& report, const TextStyle& style);

// A plan's keys, for all that was kept, and `ending`, `error` and `rounds`.
Json series_to_json(const SeriesStory& story, const Report& report);

}  // namespace tensordoctor
