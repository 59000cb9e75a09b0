#pragma once

#include <set>

#include "probes/readers/manifest/neighbours.hpp"

namespace tensordoctor {

// Follows dependencies through includes, groups and local projects, as an installer does, and tells the
// Project what one install asks for. Throws SourceError.
class Gatherer {
 public:
  Gatherer(Project& project, Neighbours& neighbours) : project_(project), neighbours_(neighbours) {}

  // The project, with these of its extras, groups or pixi environments, under its workspace's settings.
  void add_install(const Manifest& manifest, const Way& way);
  void add_lines(const ManifestLines& dependencies);

  // Claims conda's packages, which wait for what pip may put in their place.
  void finish();

  // The Pythons that the projects allow, and whether it matters which of them it is.
  [[nodiscard]] const Range& pythons() const { return pythons_; }
  [[nodiscard]] bool depends_on_python() const { return depends_on_python_; }

 private:
  enum class Role { wanted, constraint, override };
  struct Scope {
    std::string file;
    const Manifest* manifest = nullptr;
    std::string list;  // the extra or group that it is in
    std::optional<Marker> condition;
    Role role = Role::wanted;
    int depth = 0;
  };

  void add(const ManifestLines& dependencies, Scope scope);
  void add(const ManifestLine::Distribution& distribution, const Origin& origin, const Scope& scope);
  void add(const MatchSpec& spec, const Origin& origin, const Scope& scope);
  void add(const ManifestLine::LocalProject& local, const Origin& origin, const Scope& scope);
  void add(const ManifestLine::File& file, const Origin& origin, const Scope& scope);
  void add(const ManifestLine::Group& group, const Origin& origin, const Scope& scope);
  void add(const ManifestLine::Skipped& skipped, const Origin& origin, const Scope& scope);

  void add_project(const Manifest& manifest, const Requirement& requirement, const Origin& origin,
                   Scope scope);
  // False if uv takes it from an index after all.
  bool add_from_source(const Requirement& requirement, const Origin& origin, const Scope& scope);
  void ask(Requirement requirement, const std::string& range, const Origin& origin, const Scope& scope);
  void allow_pythons(const std::string& range, const Origin& origin);
  Truth holds(const std::optional<Marker>& marker);
  // Whether this list of this file is met for the first time.
  bool is_new(const std::string& list, const Scope& scope);
  void note(Problem::Kind kind, const Origin& origin, const std::string& text);

  Project& project_;
  Neighbours& neighbours_;
  Way way_;
  std::set<std::tuple<std::string, std::string, Role, Truth>> seen_;
  ByName<std::pair<MatchSpec, Origin>> from_conda_;
  ByName<std::vector<Specifier>> from_pip_;
  Range pythons_ = Range::everything();
  bool depends_on_python_ = false;
};

}  // namespace tensordoctor
