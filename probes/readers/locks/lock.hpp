#pragma once

#include "facts/way.hpp"
#include "probes/readers/locks/marker_table.hpp"
#include "probes/readers/project/project.hpp"

namespace tensordoctor {

// What uv, Poetry, PDM and pylock.toml all come down to: a graph, and the options that decide where to enter
// it.
struct Lock {
  struct Edge {
    std::size_t vertex;
    MarkerTable::Id marker = MarkerTable::always;
    bool is_declared = false;  // the project asks for that package by name
  };

  // A package, or one of its extras.
  struct Vertex {
    std::size_t entry;
    std::vector<Edge> edges;
    std::optional<std::size_t> option;  // that reaching it turns on
  };

  struct Demand {
    std::string name;
    Range versions;
    MarkerTable::Id marker;
  };

  struct Entry {
    Package package;
    Place place;
    Strings only_wheels;           // the names of its wheels, if it has no source archive
    std::optional<Range> pythons;  // that it supports
    std::vector<Demand> demands;   // where the lock does not say which entry a dependency is
  };

  // An extra, a dependency group or a member of a workspace.
  struct Option {
    // When it is installed without being named, unless it conflicts with one that is.
    enum class Default { never, with_named, always };

    Choice choice;
    std::string variable;  // of markers, which lists it when it is on
    std::string value;
    Default by_default = Default::never;
    std::vector<Edge> edges;
  };

  MarkerTable markers;
  std::vector<Entry> entries;
  std::vector<Vertex> vertices;  // the first are the entries themselves, in their order
  std::vector<Edge> roots;
  std::vector<Option> options;
  std::vector<std::vector<std::size_t>> conflicts;  // sets of options, of each of which one at most may be on
  MarkerTable::Id supported = MarkerTable::always;  // the environments for which it was resolved
  std::string requires_python;                      // a Range's text
  Place python_place;
  std::set<std::string, std::less<>> overridden;

  // Adds the package of a table with a name and a version, and returns its vertex.
  std::size_t add_package(const Node& table, const Project& project);
  // Takes a file's name or URL each.
  void set_files(std::size_t vertex, const Views& files);
  // For a marker, or a list of alternatives.
  MarkerTable::Id add_markers(const Node& node);
};

// The pyproject.toml beside a lock, which says what the lock does not. Empty if there is none to be read.
Node pyproject_beside(const Project& project);

Lock read_uv_lock(const Node& document, const Project& project);
Lock read_poetry_lock(const Node& document, const Project& project);
Lock read_pdm_lock(const Node& document, const Project& project);
Lock read_pylock(const Node& document, const Project& project);

// Claims the packages of each way to install it for the project's target. Throws SourceError.
void claim_each_way(const Lock& lock, Project& project);

}  // namespace tensordoctor
