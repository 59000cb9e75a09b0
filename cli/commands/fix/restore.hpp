#pragma once

#include "cli/commands/fix/undo_record.hpp"

// Setting packages aside before they change, and putting them back. No installer or index takes part.

namespace tensordoctor {

// Keeps the files that the record's changes will replace, and the text of `project_files`, and saves the
// record.
Result<UndoRecord> prepare_undo(UndoRecord record, const Snapshot& snapshot, const Strings& project_files);

// Those in the folders that an installer writes to.
Strings files_in_reach(const UndoRecord& record, const Snapshot& snapshot);

// An installer that failed may leave files that no record lists. Removing them also makes room on a full
// disk.
void remove_new_files(const Strings& earlier, const UndoRecord& record, const Snapshot& snapshot);

// Call it before the installer runs, and `record_outcome` after.
KeptFiles watch_other_files(const UndoRecord& record, const Strings& files);

// Notes what the project's files hold now, as our edit, and keeps the watched files that were replaced.
Result<void> record_outcome(UndoRecord& record, const KeptFiles& watched);

// A change that was made, and the files that it installed.
struct MadeChange {
  UndoRecord record;
  Strings installed;
};

// Those of the packages that the record changes, as they are in the snapshot.
Strings files_installed_by(const UndoRecord& record, const Snapshot& snapshot);

// One record in place of those of changes that followed one another. On failure they stay as they are.
Result<UndoRecord> merge_records(const std::vector<MadeChange>& made);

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
