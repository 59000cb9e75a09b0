#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/enum_names.hpp"
#include "facts/logs/log.hpp"
#include "facts/table.hpp"

namespace tensordoctor {

enum class InstallerKind { unknown, pip, uv, poetry, conda };

constexpr auto names_of(InstallerKind /*installer*/) {
  return std::array{"", "pip", "uv", "poetry", "conda"};
}

// One thing that an installer said. The table installer-messages explains each kind and its fields.
struct InstallerMessage {
  enum class Kind {
    considers,
    installed,
    command,
    unsolvable,
    gave_up,
    in_project,
    needs,
    incompatible,
    needs_python,
    python_here,
    python_range,
    skipped_for_python,
    not_offered,
    only_offered,
    yanked,
    first_index_only,
    unreachable,
    invalid_metadata,
    no_wheel,
    wheel_file,
    wheel_tags,
    build_failed,
    build_output,
    build_ended,
    build_folder,
    build_needs_failed,
    lacks_module,
    lacks_file,
    lacks_program,
    builds_on_torch,
    compile_error,
    build_error,
  };

  Kind kind = Kind::considers;
  InstallerKind installer = InstallerKind::unknown;
  std::string package;  // normalised, as is `asker`
  std::string range;    // a PEP 440 specifier, as is `asker_range`; empty for any version
  std::string asker;
  std::string asker_range;
  std::string value;
  std::string here;
  std::string quote;  // the line in which it starts
  std::size_t offset = 0;
  std::size_t line = 0;  // in the log's text, from 1
  std::size_t last_line = 0;
};

constexpr auto names_of(InstallerMessage::Kind /*kind*/) {
  return std::array{"considers",     "installed",          "command",       "unsolvable",
                    "gave-up",       "in-project",         "needs",         "incompatible",
                    "needs-python",  "python-here",        "python-range",  "skipped-for-python",
                    "not-offered",   "only-offered",       "yanked",        "first-index-only",
                    "unreachable",   "invalid-metadata",   "no-wheel",      "wheel-file",
                    "wheel-tags",    "build-failed",       "build-output",  "build-ended",
                    "build-folder",  "build-needs-failed", "lacks-module",  "lacks-file",
                    "lacks-program", "builds-on-torch",    "compile-error", "build-error"};
}

using InstallerMessages = std::span<const InstallerMessage>;

// Null if there is none of that kind. With a package, only a message about that one counts.
const InstallerMessage* first_of(InstallerMessages messages, InstallerMessage::Kind kind,
                                 std::string_view package = "");
const InstallerMessage* last_of(InstallerMessages messages, InstallerMessage::Kind kind,
                                std::string_view package = "");

struct InstallerOutput {
  std::vector<InstallerMessage> messages;  // in the log's order
  std::vector<std::size_t> fences;         // the lines that open or close a block of Markdown
  std::size_t last_line = 0;
};

// Lines are joined before they are matched, so it does not matter where a terminal or a paste broke them.
// Empty unless the log has one of the table's signs of trouble.
InstallerOutput read_installer_output(const Log& log, const Table& patterns);

}  // namespace tensordoctor
