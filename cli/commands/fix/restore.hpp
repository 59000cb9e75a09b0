#pragma once

#include "cli/commands/fix/undo_record.hpp"

// Setting packages aside before they change, and putting them back. No installer or index takes part.

namespace tensordoctor {

// Keeps the files that the record's changes will replace, and the text of `project_files`, and saves the
// record.
Result<UndoRecord> prepare_undo(UndoRecord record, const Snapshot& snapshot, const Strings& project_files);

// Call it before the installer runs, and `record_outcome` after.
KeptFiles watch_other_files(const UndoRecord& record, const Snapshot& snapshot);

// Notes what the project's files hold now, as our edit, and keeps the watched files that were replaced.
Result<void> record_outcome(UndoRecord& record, const KeptFiles& watched);

// All that an undo will do, worked out before anything is touched.
struct Restoration {
  Strings removed;
  ByName<std::string> texts;  // of a project's files, by path
};

// Fails if the undo could not succeed, or would lose something that the user did since.
Result<Restoration> plan_restoration(const UndoRecord& record, const Snapshot& snapshot);

// Whole or not at all. Afterwards the record and its kept files are gone.
Result<void> carry_out(const Restoration& restoration, const UndoRecord& record);

// The project's files without our edits, for those that would change.
Result<ByName<std::string>> reverted_texts(const std::vector<FileEdit>& edits,
                                           const std::vector<Change>& undone);

}  // namespace tensordoctor
