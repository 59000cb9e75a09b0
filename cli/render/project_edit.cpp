#include "cli/render/project_edit.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "base/enum_names.hpp"
#include "cli/output.hpp"
#include "cli/render/wrap.hpp"

namespace tensordoctor {

std::string render_project_edit(const ProjectEdit& edit) {
  if (edit.status == ProjectEdit::Status::refused) {
    return "\n" +
           wrap("This cannot be written into the project, so --apply will refuse it: " +
                    printable(edit.refusal),
                0) +
           "\nWith --no-project it changes the environment alone, until the next sync.\n";
  }
  if (edit.entries.empty()) return "";
  std::string text = edit.status == ProjectEdit::Status::planned
                         ? "\nTo make it last, --apply first edits:\n"
                         : "\nTo make it last, --apply --save also edits:\n";
  for (const auto& [path, line, before, after] : edit.entries) {
    text += printable(fmt::format("  {}:{}  {}{}", short_path(path), line,
                                  before.empty() ? "add " : before + " -> ", after)) +
            "\n";
  }
  return text;
}

Json project_edit_to_json(const ProjectEdit& edit) {
  Json document{{"status", name_of(edit.status)}, {"edits", Json::array()}};
  for (const auto& [path, line, before, after] : edit.entries) {
    document["edits"].push_back({{"file", short_path(path)},
                                 {"line", line},
                                 {"from", before.empty() ? Json() : Json(before)},
                                 {"to", after}});
  }
  if (!edit.refusal.empty()) document["reason"] = edit.refusal;
  return document;
}

}  // namespace tensordoctor
