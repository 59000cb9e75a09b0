#pragma once

// Ctrl-C and its kin end this process at once, unless it has a change to take back.

namespace tensordoctor {

// From now on, an interruption ends the programs that we started, and no other starts until `resume_work`.
void survive_interruptions();

// For one that reached us while the user's command had our signals.
void note_interruption();

bool was_interrupted();

// After the first interruption, others are passed over.
void resume_work();

}  // namespace tensordoctor
