// uv.lock. Its markers are on the edges between packages, so what is installed is what the project reaches.

#include <fmt/core.h>

#include "probes/readers/locks/lock.hpp"

namespace tensordoctor {
namespace {

bool is_same_source(const Node& a, const Node& b) {
  return std::ranges::equal(a.children, b.children, [](const Node& x, const Node& y) {
    return x.key == y.key && x.scalar == y.scalar;
  });
}

// Its folder, if the package is installed from one in place.
const std::string& folder_of(const Node& package) {
  const Node& source = package["source"];
  return source[source["editable"].key.empty() ? "virtual" : "editable"].scalar;
}

// How markers name one side of a conflict, such as "extra-3-app-gpu".
std::string conflict_name(std::string_view kind, const std::string& package, const std::string& name) {
  return fmt::format("{}-{}-{}{}{}", kind, package.size(), package, name.empty() ? "" : "-", name);
}

class UvReader {
 public:
  UvReader(const Node& document, const Project& project)
      : document_(document),
        packages_(document["package"].children),
        project_(project),
        default_groups_(pyproject_beside(project)["tool"]["uv"]["default-groups"]) {}

  Lock read() {
    for (const auto& package : packages_) add_package(package);
    for (std::size_t i = 0; i < packages_.size(); ++i) add_edges(i);
    for (const auto& [entry, edges, option] : lock_.vertices) {
      for (const auto& edge : edges)
        add_once(lock_.entries[entry].package.dependencies,
                 lock_.entries[lock_.vertices[edge.vertex].entry].package.name);
    }
    add_workspace();
    add_conflicts();
    add_overrides(document_["manifest"]["overrides"]);
    add_overrides(document_["manifest"]["excludes"]);
    lock_.supported = lock_.add_markers(document_["supported-markers"]);
    lock_.requires_python = document_["requires-python"].scalar;
    lock_.python_place = project_.place_of(document_["requires-python"]);
    return std::move(lock_);
  }

 private:
  // A package's vertex and entry have its own number. The vertices of extras come after those.
  void add_package(const Node& package) {
    const std::size_t i = lock_.add_package(package, project_);
    by_name_.emplace(lock_.entries[i].package.name, i);
    lock_.entries[i].package.editable = !folder_of(package).empty();
    Views wheels;
    for (const auto& wheel : package["wheels"].children) wheels.push_back(wheel["url"].scalar);
    if (package["sdist"].key.empty()) lock_.set_files(i, wheels);
  }

  std::size_t vertex_of_extra(std::size_t package, const std::string& extra) {
    const auto [entry, is_new] = extras_.try_emplace({package, extra}, lock_.vertices.size());
    if (is_new) lock_.vertices.push_back({.entry = package, .edges = {{package}}});
    return entry->second;
  }

  // The entries that a dependency may be, and when. The manifest's groups hold requirements, which name none.
  std::vector<Lock::Edge> entries_for(const Node& dependency) {
    const MarkerTable::Id marker = lock_.markers.add(dependency["marker"].scalar);
    const std::string name = normalize_name(dependency.at("name").text());
    const std::string& version = dependency["version"].scalar;
    const Node& source = dependency["source"];
    const bool is_open = version.empty() && source.key.empty() && by_name_.count(name) > 1;
    const auto specifier = is_open ? Specifier::parse(dependency["specifier"].scalar) : std::nullopt;
    std::vector<Lock::Edge> edges;
    for (auto [each, end] = by_name_.equal_range(name); each != end; ++each) {
      const Node& package = packages_[each->second];
      if ((!version.empty() && version != package["version"].scalar) ||
          (!source.key.empty() && !is_same_source(source, package["source"])) ||
          (specifier && !specifier->admits(package["version"].scalar)))
        continue;
      edges.push_back({each->second, is_open ? within_fork(marker, package) : marker});
    }
    return edges;
  }

  MarkerTable::Id within_fork(MarkerTable::Id marker, const Node& package) {
    return lock_.markers.add_group(Marker::Kind::all,
                                   {marker, lock_.add_markers(package["resolution-markers"])});
  }

  std::vector<Lock::Edge> edges_for(const Node& dependencies, bool are_declared) {
    std::vector<Lock::Edge> edges;
    for (const auto& dependency : dependencies.children) {
      const Node& extras = dependency[dependency["extra"].key.empty() ? "extras" : "extra"];
      for (const auto& edge : entries_for(dependency)) {
        edges.push_back({edge.vertex, edge.marker, are_declared});
        for (const auto& extra : extras.children)
          edges.push_back({vertex_of_extra(edge.vertex, extra.scalar), edge.marker});
      }
    }
    return edges;
  }

  void add_edges(std::size_t i) {
    const bool is_own = lock_.entries[i].package.editable;
    auto edges = edges_for(packages_[i]["dependencies"], is_own);
    lock_.vertices[i].edges = std::move(edges);
    for (const auto& extra : packages_[i]["optional-dependencies"].children) {
      edges = edges_for(extra, is_own);
      edges.push_back({i});
      const std::size_t vertex = vertex_of_extra(i, extra.key);
      lock_.vertices[vertex].edges = std::move(edges);
    }
  }

  // A dependency on a folder has a source like a member's, and only the manifest tells them apart.
  [[nodiscard]] std::vector<std::size_t> members() const {
    const auto& listed = document_["manifest"]["members"].children;
    std::vector<std::size_t> found;
    std::vector<std::size_t> in_folders;
    for (std::size_t i = 0; i < packages_.size(); ++i) {
      const std::string& folder = folder_of(packages_[i]);
      if (!folder.empty()) in_folders.push_back(i);
      if (folder == "." || std::ranges::count(listed, packages_[i]["name"].scalar, &Node::scalar) > 0)
        found.push_back(i);
    }
    return found.empty() ? in_folders : found;
  }

  void add_workspace() {
    const Node& manifest = document_["manifest"];
    const auto all = members();
    const bool has_root =
        std::ranges::any_of(all, [&](std::size_t i) { return folder_of(packages_[i]) == "."; });
    for (const std::size_t i : all) add_member(i, !has_root || folder_of(packages_[i]) == ".");
    // Those of a script, and of a root that is not a project.
    lock_.roots = edges_for(manifest["requirements"], true);
    for (const auto& group : manifest["dependency-groups"].children)
      add_group(group.key, "", edges_for(group, true), true);
    if (!lock_.options.empty() || !lock_.roots.empty()) return;
    for (std::size_t i = 0; i < packages_.size(); ++i)
      lock_.roots.push_back({i, within_fork(MarkerTable::always, packages_[i])});
  }

  // The extras and groups of a member that `uv sync` does not install are named as in "member[extra]".
  void add_member(std::size_t i, bool is_default) {
    const Node& package = packages_[i];
    const std::string member = lock_.entries[i].package.name;
    const auto label = [&](const std::string& own) { return is_default ? own : member + "[" + own + "]"; };
    lock_.vertices[i].option = lock_.options.size();
    lock_.options.push_back({{Choice::Kind::member, member},
                             "extra",
                             conflict_name("project", member, ""),
                             is_default ? Lock::Option::Default::always : Lock::Option::Default::never,
                             {{i}}});
    // An empty extra or group is only in the metadata.
    Strings extras;
    for (const auto& extra : package["optional-dependencies"].children) add_once(extras, extra.key);
    for (const auto& extra : package["metadata"]["provides-extras"].children) add_once(extras, extra.scalar);
    for (const auto& extra : extras) {
      const std::size_t vertex = vertex_of_extra(i, extra);
      lock_.vertices[vertex].option = lock_.options.size();
      lock_.options.push_back({.choice = {Choice::Kind::extra, label(extra)},
                               .variable = "extra",
                               .value = conflict_name("extra", member, extra),
                               .edges = {{vertex}}});
    }
    Strings groups;
    for (const auto& group : package["dev-dependencies"].children) add_once(groups, group.key);
    for (const auto& group : package["metadata"]["requires-dev"].children) add_once(groups, group.key);
    for (const auto& group : groups) {
      auto edges = edges_for(package["dev-dependencies"][group], true);
      edges.push_back({i});
      add_group(label(group), conflict_name("group", member, group), std::move(edges), is_default);
    }
  }

  void add_group(const std::string& name, const std::string& value, std::vector<Lock::Edge> edges,
                 bool may_be_default) {
    const bool is_default = default_groups_.key.empty()
                                ? name == "dev"
                                : default_groups_.scalar == "all" ||
                                      std::ranges::any_of(default_groups_.children, [&](const Node& group) {
                                        return normalize_name(group.scalar) == name;
                                      });
    using enum Lock::Option::Default;
    lock_.options.push_back({{Choice::Kind::group, name},
                             "extra",
                             value,
                             may_be_default && is_default ? with_named : never,
                             std::move(edges)});
  }

  void add_conflicts() {
    for (const auto& conflict : document_["conflicts"].children) {
      std::vector<std::size_t>& sides = lock_.conflicts.emplace_back();
      for (const auto& side : conflict.children) {
        const char* kind = side["extra"].key.empty() ? "group" : "extra";
        const std::string& name = side[kind].scalar;
        const std::string value =
            conflict_name(name.empty() ? "project" : kind, side["package"].scalar, name);
        const auto option = std::ranges::find(lock_.options, value, &Lock::Option::value);
        if (option != lock_.options.end())
          sides.push_back(static_cast<std::size_t>(option - lock_.options.begin()));
      }
    }
  }

  // One that holds for a single dependent has its requirements inside it.
  void add_overrides(const Node& overrides) {
    for (const auto& entry : overrides.children) {
      const std::string& name = entry.kind == Node::Kind::scalar ? entry.scalar : entry["name"].scalar;
      if (!name.empty()) lock_.overridden.insert(normalize_name(name));
      add_overrides(entry["dependencies"]);
    }
  }

  const Node& document_;
  const std::vector<Node>& packages_;
  const Project& project_;
  Node default_groups_;
  Lock lock_;
  std::multimap<std::string, std::size_t> by_name_;
  std::map<std::pair<std::size_t, std::string>, std::size_t> extras_;
};

}  // namespace

Lock read_uv_lock(const Node& document, const Project& project) { return UvReader(document, project).read(); }

}  // namespace tensordoctor
