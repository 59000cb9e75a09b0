// poetry.lock, pdm.lock and pylock.toml. Each entry says by itself when it is installed.

#include "facts/pep/poetry_constraint.hpp"
#include "probes/readers/locks/lock.hpp"

namespace tensordoctor {
namespace {

using NameSet = std::set<std::string, std::less<>>;

std::string required_name(std::string_view requirement) {
  return normalize_name(consume_while(requirement = trim(requirement), is_name_character));
}

// From a list of requirements, or a table of such lists.
void add_required_names(const Node& node, NameSet& names) {
  if (!node.scalar.empty()) names.insert(required_name(node.scalar));
  for (const auto& child : node.children) add_required_names(child, names);
}

NameSet declared_names(const Node& pyproject) {
  NameSet names;
  const Node& poetry = pyproject["tool"]["poetry"];
  for (const Node* lists :
       {&pyproject["project"]["dependencies"], &pyproject["project"]["optional-dependencies"],
        &pyproject["dependency-groups"], &pyproject["tool"]["pdm"]["dev-dependencies"]})
    add_required_names(*lists, names);
  std::vector tables{&poetry["dependencies"], &poetry["dev-dependencies"]};
  for (const auto& group : poetry["group"].children) tables.push_back(&group["dependencies"]);
  for (const Node* table : tables) {
    for (const auto& entry : table->children) names.insert(normalize_name(entry.key));
  }
  return names;
}

const Node& entry_named(const Node& table, const std::string& name) {
  const auto found = std::ranges::find_if(
      table.children, [&](const Node& entry) { return normalize_name(entry.key) == name; });
  return found == table.children.end() ? table[""] : *found;
}

// What the three formats share.
class FlatLock {
 public:
  explicit FlatLock(const Project& project)
      : project_(project), pyproject_(pyproject_beside(project)), declared_(declared_names(pyproject_)) {}

  [[nodiscard]] const Node& pyproject() const { return pyproject_; }
  Lock& lock() { return lock_; }

  // Returns an edge to it.
  Lock::Edge add_package(const Node& table) {
    const std::size_t vertex = lock_.add_package(table, project_);
    Views files;
    for (const auto& file : table["files"].children)
      files.push_back(file[file["file"].key.empty() ? "url" : "file"].scalar);
    lock_.set_files(vertex, files);
    return {.vertex = vertex, .is_declared = declared_.contains(lock_.entries.back().package.name)};
  }

  Lock::Option& option(Choice::Kind kind, std::string_view name, const char* variable = "") {
    const Choice choice{kind, normalize_name(name)};
    const auto found = std::ranges::find(lock_.options, choice, &Lock::Option::choice);
    return found != lock_.options.end()
               ? *found
               : lock_.options.emplace_back(Lock::Option{choice, variable, choice.name});
  }

  Lock finish(const std::string& requires_python, const Node& where) {
    for (const auto& [one, other] : lock_.markers.exclusive_extras()) {
      std::vector<std::size_t>& sides = lock_.conflicts.emplace_back();
      for (std::size_t i = 0; i < lock_.options.size(); ++i) {
        const Lock::Option& option = lock_.options[i];
        if (!option.variable.empty() && (option.value == one || option.value == other)) sides.push_back(i);
      }
    }
    const Node& tools = pyproject_["tool"];
    for (const auto& entry : tools["pdm"]["resolution"]["overrides"].children)
      lock_.overridden.insert(normalize_name(entry.key));
    add_required_names(tools["pdm"]["resolution"]["excludes"], lock_.overridden);
    add_required_names(tools["uv"]["override-dependencies"], lock_.overridden);
    lock_.requires_python = requires_python;
    lock_.python_place = project_.place_of(where);
    return std::move(lock_);
  }

 private:
  const Project& project_;
  Node pyproject_;
  NameSet declared_;
  Lock lock_;
};

class PoetryReader {
 public:
  PoetryReader(const Node& document, const Project& project) : document_(document), flat_(project) {}

  Lock read() {
    for (const auto& extra : document_["extras"].children) {
      flat_.option(Choice::Kind::extra, extra.key, "extra");
      for (const auto& item : extra.children) in_extras_.emplace(required_name(item.scalar), extra.key);
    }
    for (const auto& package : document_["package"].children) {
      const Lock::Edge edge = flat_.add_package(package);
      by_name_.emplace(flat_.lock().entries.back().package.name, edge.vertex);
      for (const auto& dependency : package["dependencies"].children)
        flat_.lock().entries.back().package.dependencies.push_back(normalize_name(dependency.key));
      if (has_markers(package)) {
        add_to_groups(package, edge);
      } else {
        unmarked_.push_back(edge);
      }
    }
    for (const auto& edge : unmarked_) add_unmarked(document_["package"].children[edge.vertex], edge);
    const Node& pythons = document_["metadata"]["python-versions"];
    return flat_.finish(range_from_poetry(pythons.scalar), pythons);
  }

 private:
  // From version 2.1 of the format.
  static bool has_markers(const Node& package) {
    return !package["groups"].key.empty() || !package["markers"].key.empty();
  }

  MarkerTable::Id add_marker(const std::string& text) {
    // Poetry can garble a marker into one that holds on no platform, for a package that is needed.
    const bool may_be_garbled = contains(text, "platform_system") && contains(text, "sys_platform");
    MarkerTable& markers = flat_.lock().markers;
    if (!may_be_garbled || !holds_on_no_platform(text)) return markers.add(text);
    // A target never knows its platform_version, so only what it says of Python and extras is left.
    std::string open = text;
    for (const char* variable : {"platform_system", "sys_platform", "platform_machine"})
      open = replace_all(open, variable, "platform_version");
    return markers.add(open);
  }

  std::vector<Lock::Edge>& edges_of_group(const std::string& name) {
    if (name == "main") return flat_.lock().roots;
    Lock::Option& group = flat_.option(Choice::Kind::group, name);
    const Node& settings = entry_named(flat_.pyproject()["tool"]["poetry"]["group"], group.value);
    if (flat_.pyproject().children.empty() ? name == "dev" : settings["optional"].scalar != "true")
      group.by_default = Lock::Option::Default::with_named;
    return group.edges;
  }

  // A table of markers leaves out the groups that always need the package.
  void add_to_groups(const Node& package, Lock::Edge edge) {
    const Node& markers = package["markers"];
    Strings groups;
    for (const auto& group : package["groups"].children) groups.push_back(group.scalar);
    if (groups.empty()) groups.emplace_back("main");
    for (const auto& group : groups) {
      edge.marker = add_marker(markers.kind == Node::Kind::map ? markers[group].scalar : markers.scalar);
      edges_of_group(group).push_back(edge);
    }
  }

  // Before that, markers are on dependencies, and only pyproject.toml says which packages the project asks
  // for.
  void add_unmarked(const Node& package, const Lock::Edge& edge) {
    Lock& lock = flat_.lock();
    lock.entries[edge.vertex].pythons = Range::parse(range_from_poetry(package["python-versions"].scalar));
    for (const auto& dependency : package["dependencies"].children) {
      for (const Node* choice : dependency.one_or_more())
        add_dependency(edge.vertex, dependency.key, *choice);
    }
    const auto [first, last] = in_extras_.equal_range(lock.entries[edge.vertex].package.name);
    for (auto each = first; each != last; ++each)
      flat_.option(Choice::Kind::extra, each->second).edges.push_back(edge);
    if (package["optional"].scalar != "true")
      edges_of_group(package["category"].scalar == "dev" ? "dev" : "main").push_back(edge);
  }

  void add_dependency(std::size_t vertex, const std::string& written_name, const Node& choice) {
    Lock& lock = flat_.lock();
    const std::string name = normalize_name(written_name);
    // It is there because something asks for an extra of this package, and the lock does not say what does.
    const std::string& marker = choice["markers"].scalar;
    const bool is_optional = choice["optional"].scalar == "true" || contains(marker, "extra");
    const MarkerTable::Id id = is_optional ? MarkerTable::undecided : add_marker(marker);
    for (auto [each, end] = by_name_.equal_range(name); each != end; ++each)
      lock.vertices[vertex].edges.push_back({each->second, id});
    if (is_optional || (by_name_.count(name) < 2 && by_name_.count(lock.entries[vertex].package.name) < 2))
      return;
    if (const auto versions = Range::parse(range_from_poetry(choice.scalar + choice["version"].scalar)))
      lock.entries[vertex].demands.push_back({name, *versions, id});
  }

  const Node& document_;
  FlatLock flat_;
  std::multimap<std::string, std::size_t> by_name_;
  std::multimap<std::string, std::string> in_extras_;
  std::vector<Lock::Edge> unmarked_;
};

// PDM's lock calls extras and dependency groups both groups. It installs all of the latter by default.
std::vector<Lock::Edge>& edges_of_pdm_group(FlatLock& flat, const std::string& written_name) {
  const std::string name = normalize_name(written_name);
  if (name == "default") return flat.lock().roots;
  const bool is_extra = !entry_named(flat.pyproject()["project"]["optional-dependencies"], name).key.empty();
  Lock::Option& option = flat.option(is_extra ? Choice::Kind::extra : Choice::Kind::group, name);
  if (flat.pyproject().children.empty() ? name == "dev" : !is_extra)
    option.by_default = Lock::Option::Default::with_named;
  return option.edges;
}

}  // namespace

Lock read_poetry_lock(const Node& document, const Project& project) {
  return PoetryReader(document, project).read();
}

Lock read_pdm_lock(const Node& document, const Project& project) {
  FlatLock flat(project);
  for (const auto& group : document["metadata"]["groups"].children) edges_of_pdm_group(flat, group.scalar);
  for (const auto& package : document["package"].children) {
    Lock::Edge edge = flat.add_package(package);
    edge.marker = flat.lock().add_markers(package["marker"]);
    Lock::Entry& entry = flat.lock().entries.back();
    entry.pythons = Range::parse(package["requires_python"].scalar);
    for (const auto& dependency : package["dependencies"].children)
      entry.package.dependencies.push_back(required_name(dependency.scalar));
    for (const auto& group : package["groups"].children)
      edges_of_pdm_group(flat, group.scalar).push_back(edge);
    if (package["groups"].children.empty()) flat.lock().roots.push_back(edge);
  }
  // Naming one dependency group leaves out the others.
  std::vector<Lock::Option>& options = flat.lock().options;
  const bool names_a_group = std::ranges::any_of(project.target().extras, [&](const std::string& name) {
    return std::ranges::any_of(options, [&](const Lock::Option& option) {
      return option.value == normalize_name(name) && option.by_default == Lock::Option::Default::with_named;
    });
  });
  for (auto& option : options)
    option.by_default = names_a_group ? Lock::Option::Default::never : option.by_default;
  const Node& targets = document["metadata"]["targets"];
  Strings pythons;
  for (const auto& target : targets.children) add_once(pythons, target["requires_python"].scalar);
  return flat.finish(join(pythons, "|"), targets);
}

Lock read_pylock(const Node& document, const Project& project) {
  FlatLock flat(project);
  for (const auto& extra : document["extras"].children)
    flat.option(Choice::Kind::extra, extra.scalar, "extras");
  for (const char* list : {"dependency-groups", "default-groups"}) {
    for (const auto& group : document[list].children)
      flat.option(Choice::Kind::group, group.scalar, "dependency_groups");
  }
  for (const auto& group : document["default-groups"].children)
    flat.option(Choice::Kind::group, group.scalar).by_default = Lock::Option::Default::always;
  for (const auto& package : document["packages"].children) {
    Lock::Edge edge = flat.add_package(package);
    edge.marker = flat.lock().add_markers(package["marker"]);
    flat.lock().roots.push_back(edge);
    Strings& dependencies = flat.lock().entries.back().package.dependencies;
    for (const auto& each : package["dependencies"].children)
      dependencies.push_back(normalize_name(each["name"].scalar));
    for (const auto& each : package["tool"]["pdm"]["dependencies"].children)
      dependencies.push_back(required_name(each.scalar));
  }
  flat.lock().supported = flat.lock().add_markers(document["environments"]);
  return flat.finish(document["requires-python"].scalar, document["requires-python"]);
}

}  // namespace tensordoctor
