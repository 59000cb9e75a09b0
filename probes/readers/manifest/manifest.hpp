#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/node.hpp"
#include "facts/logs/log.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/snapshot.hpp"
#include "facts/way.hpp"
#include "probes/readers/manifest/match_spec.hpp"

namespace tensordoctor {

// One line in a list of dependencies. Paths are relative to the file that holds it.
struct ManifestLine {
  struct Distribution {
    Requirement requirement;
    std::string range;  // in place of its specifier, where Poetry's constraint has alternatives
  };
  struct LocalProject {
    std::string folder;
    Requirement requirement;  // for its extras and marker; it may have no name
  };
  struct File {
    std::string path;
    bool holds_constraints = false;
  };
  // Of the same manifest.
  struct Group {
    std::string name;
  };
  struct Skipped {
    Problem::Kind kind;
    std::string reason;  // follows the line's place in a sentence
  };

  std::variant<Distribution, MatchSpec, LocalProject, File, Group, Skipped> what;
  Origin origin;
};

using ManifestLines = std::vector<ManifestLine>;

// Where uv takes a package from, in place of the index.
struct PackageSource {
  std::string location;  // a URL, or a path from the manifest's folder
  bool is_member = false;
  std::optional<Marker> marker;
  std::string only_for;  // an extra or a group
};

struct UvSettings {
  ManifestLines constraints;
  ManifestLines overrides;
  ByName<std::vector<PackageSource>> sources;
  std::vector<Way> conflicts;  // of each set of extras and groups, at most one may be installed
  Strings environments;        // markers, of which one must hold wherever it is installed
  Strings members;             // globs
  Strings excluded_members;
};

// What a project declares, whichever tool's format it is written in. Names are normalised.
struct Manifest {
  std::string file;
  std::string name;
  std::string python;  // a Range's text
  Origin python_origin;
  // Nothing where the file leaves them to setup.cfg or setup.py.
  std::optional<ManifestLines> required;
  std::optional<ByName<ManifestLines>> extras;
  std::optional<Origin> dynamic;          // where it says that the build fills in `required`
  std::optional<Origin> computed_extras;  // where the build adds to `extras`
  ByName<ManifestLines> groups;
  // pixi's. Each is installed alone, and in place of `required`.
  ByName<ManifestLines> environments;
  bool is_resolved_whole = false;  // its tool locks all extras and groups together, but for conflicts
  UvSettings uv;
};

// Each gives nothing if the file is in another format. They throw SourceError.
std::optional<Manifest> pipfile_manifest(const Node& document, const Log& file);
std::optional<Manifest> environment_yml_manifest(const Node& document, const Log& file,
                                                 const std::string& conda_platform);
std::optional<Manifest> script_manifest(const Log& file);
std::optional<Manifest> setup_cfg_manifest(const Log& file);
std::optional<Manifest> setup_py_manifest(const Log& file);

Manifest pyproject_manifest(const Node& document, const Log& file);

// Each adds one tool's tables.
void add_poetry_tables(const Node& poetry, const Log& file, Manifest& manifest);
void add_uv_tables(const Node& uv, const Log& file, Manifest& manifest);
void add_pixi_tables(const Node& pixi, const Log& file, const std::string& conda_platform,
                     Manifest& manifest);

inline Origin origin_in(const Log& file, const Node& node) {
  return file.origin(static_cast<std::size_t>(node.position.line));
}

// A list of requirements as TOML has it, with PEP 735's includes.
ManifestLines dependency_list(const Node& list, const Log& file);

// `name = "constraint"` or `name = {version = ..., path = ...}`, as in the tables of Poetry, Pipenv and pixi.
// `range` is that constraint as a Range's text, and `markers` all hold.
ManifestLine table_dependency(const std::string& name, const Node& value, const std::string& range,
                              const Strings& markers, const Log& file);

// The same for a whole table whose constraints are PEP 440's, or "*".
ManifestLines specifier_table(const Node& table, const Log& file);

inline void append(ManifestLines& list, const ManifestLines& more) {
  list.insert(list.end(), more.begin(), more.end());
}

}  // namespace tensordoctor
