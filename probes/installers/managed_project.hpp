#pragma once

#include <optional>
#include <set>

#include "base/node.hpp"
#include "probes/installers/installer.hpp"

namespace tensordoctor {

// A uv or Poetry project that owns the environment, and would undo what is done behind its back.
struct ManagedProject {
  enum class Tool { uv, poetry };

  Tool tool = Tool::uv;
  std::string folder;
  Node settings;  // its pyproject.toml

  [[nodiscard]] std::string pyproject() const { return folder + "/pyproject.toml"; }
  [[nodiscard]] std::string lock() const { return folder + (tool == Tool::uv ? "/uv.lock" : "/poetry.lock"); }

  // The packages that it takes from a source of their own, which pip and `uv pip` would not ask.
  [[nodiscard]] Strings sourced_packages() const;

  // Poetry's index, as options for pip or uv. An error if they cannot be told to search as Poetry does.
  [[nodiscard]] Result<Strings> index_options() const;

  // The commands that pin these packages in its two files, where each is declared, and install nothing.
  // `followers` are the other changes of the plan, which its lock should agree with.
  [[nodiscard]] std::vector<Step> steps_to_pin(const Host& host, const std::vector<Change>& pins,
                                               const std::vector<Change>& followers) const;
};

std::optional<ManagedProject> find_project(const Host& host, const Snapshot& snapshot);

// A PDM or pixi project that owns the environment. Its files are not edited.
struct ForeignProject {
  std::string tool;
  std::string folder;
};

std::optional<ForeignProject> find_foreign_project(const Host& host, const Snapshot& snapshot);

// Whether the environment lies inside this folder, or is the one that Poetry made for it.
bool belongs_to(const Host& host, const std::string& prefix, const std::string& folder);

// The versions of each package in the text of a uv.lock or poetry.lock.
ByName<std::set<std::string>> locked_versions(const std::string& text);

// Nothing if it is missing or not valid.
std::optional<Node> read_toml(const Host& host, const std::string& path);

}  // namespace tensordoctor
