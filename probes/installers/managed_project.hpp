#pragma once

#include <array>
#include <optional>
#include <set>

#include "base/node.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

// A project with a lock, whose tool would undo what is done behind its back.
struct ManagedProject {
  enum class Tool { uv, poetry, pdm, pixi };

  Tool tool = Tool::uv;
  std::string folder;
  std::string manifest_name = "pyproject.toml";
  Node settings;  // its manifest
  // Only a file of its own, or a variable that holds for any folder, says that the environment is its. So it
  // may not steer an installer or have its tool run.
  bool is_only_claimant = false;

  [[nodiscard]] std::string program() const;
  [[nodiscard]] std::string manifest() const { return folder + "/" + manifest_name; }
  [[nodiscard]] std::string lock() const { return folder + "/" + program() + ".lock"; }

  // The other projects of a uv workspace.
  [[nodiscard]] Strings member_folders(const Host& host) const;

  // The packages that it takes from a source of their own, which pip and `uv pip` would not ask.
  [[nodiscard]] Strings sourced_packages() const;

  // Its index, as options for pip or uv. An error if they cannot be told to search as its tool does.
  [[nodiscard]] Result<Strings> index_options() const;
};

constexpr auto names_of(ManagedProject::Tool /*tool*/) { return std::array{"uv", "poetry", "pdm", "pixi"}; }

// The one that owns the environment.
std::optional<ManagedProject> find_project(const Host& host, const Snapshot& snapshot);

std::optional<ManagedProject> managed_project_in(const Host& host, const std::string& folder);

// Whether the environment lies inside this folder, or is the one that Poetry made for it.
bool belongs_to(const Host& host, const std::string& prefix, const std::string& folder);

// The versions of each package in the text of a lock of one of these tools.
ByName<std::set<std::string>> locked_versions(const std::string& text);

// Nothing if it is missing or not valid.
std::optional<Node> read_toml(const Host& host, const std::string& path);

}  // namespace tensordoctor
