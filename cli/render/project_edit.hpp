#pragma once

#include <array>

#include "base/json.hpp"
#include "base/text.hpp"

namespace tensordoctor {

// One entry of a project's file. `before` is empty for a new one.
struct EntryEdit {
  std::string path;
  std::size_t line = 0;
  std::string before;
  std::string after;
};

// What writes a cure into a project's files.
struct ProjectEdit {
  enum class Status { offered, planned, refused };

  Status status = Status::offered;
  std::vector<EntryEdit> entries;
  ByName<std::string> originals;  // whole files, by path
  ByName<std::string> texts;
  std::string refusal;  // by the project's tool, on a copy
};

constexpr auto names_of(ProjectEdit::Status /*status*/) {
  return std::array{"offered", "planned", "refused"};
}

// Empty if there is nothing to say.
std::string render_project_edit(const ProjectEdit& edit);
Json project_edit_to_json(const ProjectEdit& edit);

}  // namespace tensordoctor
