#pragma once

#include <map>

#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/project/project.hpp"

namespace tensordoctor {

struct UvWorkspace {
  const Manifest* root = nullptr;
  ByName<const Manifest*> members;
  Strings faults;  // of the members that cannot be read
};

// The files that a project's file leads to. Each is parsed once, however many ways to install use it.
// Paths are relative to the file `from`.
class Neighbours {
 public:
  struct Requirements {
    std::string file;
    ManifestLines dependencies;
  };

  explicit Neighbours(const Project& project) : project_(project) {}

  const Result<Requirements>& requirements(const std::string& from, const std::string& path);
  // From the folder's pyproject.toml, setup.cfg and setup.py. Null if it has none of them.
  Result<const Manifest*> project_in(const std::string& from, const std::string& folder);
  // A project outside any workspace is its own root.
  const UvWorkspace& workspace_of(const Manifest& manifest);

  // Fills in what the manifest leaves to the setup.py or setup.cfg beside it.
  void complete(Manifest& manifest) const;

 private:
  using Path = std::pair<std::string, std::string>;  // the folder that it starts from, and the rest

  [[nodiscard]] std::optional<Manifest> load(const std::string& from, const std::string& path) const;
  [[nodiscard]] Strings folders_matching(const std::string& from, const Strings& globs) const;
  UvWorkspace workspace_at(const Manifest& root);

  const Project& project_;
  std::map<Path, Result<Requirements>> requirements_;
  std::map<Path, Result<std::optional<Manifest>>> projects_;
  ByName<UvWorkspace> workspaces_;
};

}  // namespace tensordoctor
