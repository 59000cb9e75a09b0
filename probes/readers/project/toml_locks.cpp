// uv.lock, poetry.lock, pdm.lock and pylock.toml.

#include <map>

#include "probes/readers/project/project.hpp"

namespace tensordoctor {
namespace {

// For a marker, a list of alternatives, or Poetry's one for each group.
Truth any_marker_holds(const Node& markers, const Target& target) {
  if (markers.children.empty()) return target.admits(markers.scalar);
  Truth result = Truth::no;
  for (const auto& marker : markers.children) result = either(result, target.admits(marker.scalar));
  return result;
}

// Poetry leaves out of its table of markers the groups that always need the package.
bool is_unconditional(const Node& entry, const Node& markers) {
  const auto& groups = entry["groups"].children;
  return markers.kind == Node::Kind::map && std::any_of(groups.begin(), groups.end(), [&](const Node& group) {
           return markers[group.scalar].key.empty();
         });
}

Truth entry_applies(const Node& entry, const Target& target) {
  Truth applies = Truth::yes;
  for (const char* key : {"marker", "markers", "resolution-markers"})
    applies = both(applies,
                   is_unconditional(entry, entry[key]) ? Truth::yes : any_marker_holds(entry[key], target));
  return applies;
}

// uv puts markers on the edges between packages, so what applies is what the project reaches.
class UvGraph {
 public:
  UvGraph(const Node& packages, const Target& target) : target_(target) {
    for (const auto& entry : packages.children) by_name_.emplace(entry["name"].scalar, &entry);
    for (const auto& entry : packages.children) {
      const Node& source = entry["source"];
      if (source["editable"].key.empty() && source["virtual"].key.empty()) continue;
      pending_.push_back({&entry, "", Truth::yes});
      for (const char* table : {"optional-dependencies", "dev-dependencies"}) {
        for (const auto& group : entry[table].children) {
          // Extras may exclude each other, so one that nobody named is only possible.
          if (target.extras.empty() || has(target.extras, group.key))
            follow(group, target.extras.empty() ? Truth::unknown : Truth::yes);
        }
      }
    }
    while (!pending_.empty()) visit();
  }

  [[nodiscard]] Truth reaches(const Node& entry) const {
    if (reached_.empty()) return Truth::yes;
    const auto found = reached_.find({&entry, ""});
    return found == reached_.end() ? Truth::no : found->second;
  }

 private:
  struct Step {
    const Node* entry;
    std::string extra;
    Truth applies;
  };

  void visit() {
    const Step step = std::move(pending_.back());
    pending_.pop_back();
    Truth& best = reached_.try_emplace({step.entry, step.extra}, Truth::no).first->second;
    if (step.applies <= best) return;
    best = step.applies;
    const Node& entry = *step.entry;
    follow(step.extra.empty() ? entry["dependencies"] : entry["optional-dependencies"][step.extra],
           step.applies);
  }

  void follow(const Node& edges, Truth so_far) {
    for (const auto& edge : edges.children) {
      const Truth applies = both(so_far, target_.admits(edge["marker"].scalar));
      const std::string& version = edge["version"].scalar;
      const auto [first, last] = by_name_.equal_range(edge["name"].scalar);
      for (auto named = first; named != last; ++named) {
        if (!version.empty() && version != (*named->second)["version"].scalar) continue;
        pending_.push_back({named->second, "", applies});
        for (const auto& extra : edge["extra"].children)
          pending_.push_back({named->second, extra.scalar, applies});
      }
    }
  }

  const Target& target_;
  std::multimap<std::string, const Node*> by_name_;
  std::vector<Step> pending_;
  std::map<std::pair<const Node*, std::string>, Truth> reached_;
};

}  // namespace

bool read_toml_lock(const Node& document, Project& project) {
  const Node& packages = document[document["packages"].key.empty() ? "package" : "packages"];
  if (packages.kind != Node::Kind::list) return false;
  const UvGraph graph(packages, project.target());
  for (const auto& entry : packages.children) {
    const Node& name = entry.at("name");
    project.lock(name.text(), entry["version"].scalar,
                 both(graph.reaches(entry), entry_applies(entry, project.target())), project.place_of(name));
  }
  for (const auto& entry : document["manifest"]["overrides"].children)
    project.claims().rest().overridden.insert(normalize_name(entry["name"].scalar));
  project.want_python(document["requires-python"].scalar, project.place_of(document["requires-python"]));
  project.finish_lock();
  return true;
}

}  // namespace tensordoctor
