// Reads each way in which a manifest can be installed.

#include "probes/readers/manifest/installs.hpp"

#include <fmt/core.h>

#include "probes/readers/manifest/gatherer.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

Strings pythons_within(const Range& range) {
  constexpr int oldest_minor = 8;
  constexpr int newest_minor = 14;
  Strings pythons;
  for (int minor = oldest_minor; minor <= newest_minor; ++minor) {
    const std::string text = "3." + std::to_string(minor);
    if (Range::series(Version::parse(text).value_or(Version{})).within(range) != Truth::no)
      pythons.push_back(text);
  }
  return pythons;
}

// All that --extra can name, but for the members of a workspace.
Way options_in(const Manifest& manifest) {
  Way options;
  const auto add = [&](Choice::Kind kind, const ByName<ManifestLines>& lists) {
    for (const auto& [name, list] : lists) options.insert({kind, name});
  };
  add(Choice::Kind::environment, manifest.environments);
  if (!options.empty()) return options;
  if (manifest.extras) add(Choice::Kind::extra, *manifest.extras);
  add(Choice::Kind::group, manifest.groups);
  return options;
}

// Those in it of which the project allows only one. Empty if there are none.
Strings conflict_in(const Way& way, const Manifest& manifest) {
  for (const Way& rivals : manifest.uv.conflicts) {
    Strings names;
    for (const Choice& rival : rivals) {
      if (way.contains(rival)) names.push_back(rival.name);
    }
    if (names.size() > 1) return names;
  }
  return {};
}

void require_supported(const Target& target, const Strings& environments) {
  const auto excludes = [&](const std::string& marker) { return target.admits(marker) == Truth::no; };
  if (environments.empty() || !std::ranges::all_of(environments, excludes)) return;
  throw SourceError(
      {}, 0,
      fmt::format(
          "uv's 'environments' leave out {}-{}{}; --platform and --python-version name another target",
          target.family, target.architecture, target.python.empty() ? "" : " with Python " + target.python));
}

[[noreturn]] void reject_extra(const std::string& name, const Way& options, const Manifest& manifest) {
  Strings names;
  for (const auto& option : options) add_once(names, option.name);
  reject_unknown_extra(name, manifest.environments.empty() ? "extra or group" : "environment", names,
                       manifest.computed_extras
                           ? "Only a build shows the extras of " + manifest.computed_extras->text() + "."
                           : "");
}

Way named_way(const Strings& names, const Way& options, const Manifest& manifest) {
  Way way;
  for (const auto& name : names) {
    const auto is_named = [&](const Choice& option) { return option.name == normalize_name(name); };
    if (std::ranges::none_of(options, is_named)) reject_extra(name, options, manifest);
    std::ranges::copy_if(options, std::inserter(way, way.end()), is_named);
  }
  if (const Strings conflict = conflict_in(way, manifest); !conflict.empty())
    throw SourceError({}, 0, join_in_prose(conflict) + " are declared to conflict; name one of them");
  return way;
}

// The largest sets of extras and groups that may be installed together: one around each that has a conflict.
std::set<Way> compatible_sets(const Way& options, const Manifest& manifest) {
  Way contested;
  Way free;
  for (const Choice& option : options) {
    const auto lists_it = [&](const Way& rivals) { return rivals.size() > 1 && rivals.contains(option); };
    (std::ranges::any_of(manifest.uv.conflicts, lists_it) ? contested : free).insert(option);
  }
  std::set<Way> sets;
  for (const Choice& option : contested) {
    if (sets.size() == most_variants) break;
    Way way = free;
    way.insert(option);
    sets.insert(std::move(way));
  }
  if (sets.empty()) sets.insert(free);
  return sets;
}

bool is_contradictory(const Alternative& alternative) {
  const Snapshot snapshot = alternative.claims.settle();
  return std::ranges::any_of(snapshot.packages, [](const auto& entry) {
    return entry.second.versions().value_or(Range::everything()).empty();
  });
}

class InstallReader {
 public:
  InstallReader(Project& project, Manifest manifest)
      : project_(project), neighbours_(project), manifest_(std::move(manifest)) {}

  bool read() {
    Way options = options_in(manifest_);
    if (!manifest_.required && !manifest_.dynamic && options.empty() && manifest_.uv.members.empty())
      return false;
    require_supported(project_.target(), manifest_.uv.environments);
    const Way own_options = options;
    if (!manifest_.uv.members.empty()) {
      for (const auto& [name, member] : neighbours_.workspace_of(manifest_).members) {
        if (member != &manifest_) options.insert({Choice::Kind::member, name});
      }
      note_unread_members();
    }
    if (const Strings& named = project_.target().extras;
        !named.empty() && (manifest_.extras || !options.empty())) {
      add(named_way(named, options, manifest_));
    } else {
      add_all(options, own_options);
    }
    project_.claims().add_alternatives(std::move(alternatives_));
    return true;
  }

 private:
  void add_all(const Way& options, const Way& own_options) {
    if (manifest_.environments.empty()) add({});
    // Nothing says that two extras may be installed together, unless one lock must hold both.
    for (const Choice& option : options) {
      // pip installs a group without the project, so the two need not agree.
      if (option.kind != Choice::Kind::group || manifest_.is_resolved_whole) {
        add({option});
      } else if (!add_unless_contradictory({option})) {
        project_.claims().rest().add_problem(
            Problem::Kind::limit,
            fmt::format("the group {}, which cannot be installed together with the project", option.name));
      }
    }
    if (manifest_.is_resolved_whole && manifest_.environments.empty()) {
      for (const Way& way : compatible_sets(own_options, manifest_)) {
        if (way.size() > 1) add_unless_contradictory(way);
      }
    }
    Snapshot& rest = project_.claims().rest();
    if (manifest_.computed_extras)
      rest.add_problem(Problem::Kind::limit,
                       manifest_.computed_extras->text() + " leaves extras to the build");
    if (!project_.target().extras.empty())
      rest.add_problem(Problem::Kind::limit,
                       "--extra, since " + project_.file().display_name() + " has no extras");
  }

  void note_unread_members() {
    Snapshot& rest = project_.claims().rest();
    for (const auto& glob : manifest_.uv.members) {
      if (contains(glob, "**") || contains(glob, "["))
        rest.add_problem(Problem::Kind::failure,
                         "some members of the workspace, since only * and ? are followed in " + glob);
    }
    const auto has_options = [&](const auto& member) {
      return member.second != &manifest_ && !options_in(*member.second).empty();
    };
    if (std::ranges::any_of(neighbours_.workspace_of(manifest_).members, has_options))
      rest.add_problem(
          Problem::Kind::limit,
          "the extras and groups of the workspace's members; give --from its lock, or a member's own file");
  }

  // Lists that contradict each other were never meant to go together.
  bool add_unless_contradictory(const Way& way) {
    const std::size_t before = alternatives_.size();
    add(way);
    if (alternatives_.size() == before || !is_contradictory(alternatives_.back())) return true;
    while (alternatives_.size() > before) alternatives_.pop_back();
    return false;
  }

  // Where a marker asks for the version of Python, each version is a way of its own.
  void add(const Way& way) {
    // Past this many, the limit is reported.
    if (alternatives_.size() > 4 * most_variants) return;
    Target target = project_.target();
    for (const auto& [kind, name] : way) {
      if (kind == Choice::Kind::extra) add_once(target.extras, name);
    }
    Strings pythons;
    const auto gather = [&](Project& own) {
      Gatherer gatherer(own, neighbours_);
      gatherer.add_install(manifest_, way);
      gatherer.finish();
      own.finish_requirements();
      if (gatherer.depends_on_python() && target.python.empty()) pythons = pythons_within(gatherer.pythons());
    };
    Alternative for_any_python = project_.alternative({way}, target, gather);
    if (pythons.empty()) return alternatives_.push_back(std::move(for_any_python));
    for (const auto& python : pythons) {
      target.python = python;
      Way with_python = way;
      if (pythons.size() > 1) with_python.insert({Choice::Kind::python, python});
      alternatives_.push_back(project_.alternative({with_python}, target, gather));
    }
  }

  Project& project_;
  Neighbours neighbours_;
  Manifest manifest_;
  std::vector<Alternative> alternatives_;
};

}  // namespace

bool read_manifest(Manifest manifest, Project& project) {
  return InstallReader(project, std::move(manifest)).read();
}

bool read_requirements(Project& project) {
  const Log& file = project.file();
  return is_requirements_file(file, project.claims().vocabulary()) &&
         read_manifest({.file = file.name, .required = requirements_in(file)}, project);
}

bool read_pyproject(const Node& document, Project& project) {
  const Log& file = project.file();
  if (auto pipfile = pipfile_manifest(document, file)) return read_manifest(std::move(*pipfile), project);
  Manifest manifest{.file = file.name};
  // pixi.toml has the tables of [tool.pixi] at its top, and one of them may be called "project".
  add_pixi_tables(document, file, project.target().conda_platform(), manifest);
  if (manifest.environments.empty()) {
    if (document["project"].key.empty() && document["tool"].key.empty() &&
        document["build-system"].key.empty() && document["dependency-groups"].key.empty())
      return false;
    manifest = pyproject_manifest(document, file);
    Neighbours(project).complete(manifest);
    add_pixi_tables(document["tool"]["pixi"], file, project.target().conda_platform(), manifest);
  }
  return read_manifest(std::move(manifest), project);
}

bool read_conda_yaml(const Node& document, Project& project) {
  if (read_yaml_lock(document, project)) return true;
  auto manifest = environment_yml_manifest(document, project.file(), project.target().conda_platform());
  return manifest && read_manifest(std::move(*manifest), project);
}

bool read_python_manifest(const Log& file, Project& project) {
  if (auto script = script_manifest(file)) return read_manifest(std::move(*script), project);
  auto manifest = setup_py_manifest(file);
  if (!manifest) manifest = setup_cfg_manifest(project.file());
  if (!manifest) return false;
  Neighbours(project).complete(*manifest);
  // It is no report, even if it declares nothing.
  read_manifest(std::move(*manifest), project);
  return true;
}

void read_requirement_line(std::string_view line, const Place& place, Project& project) {
  Neighbours neighbours(project);
  Gatherer(project, neighbours).add_lines(dependencies_on_line(line, place.origin));
}

}  // namespace tensordoctor
