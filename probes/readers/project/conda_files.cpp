// environment.yml.

#include "base/pattern.hpp"
#include "probes/readers/project/project.hpp"

namespace tensordoctor {
namespace {

// In conda's syntax "=1.2" is a series, unless a build follows it.
void read_conda_spec(const Node& item, Project& project) {
  static const Pattern spec(
      R"(^(?:\S+::)?([\w.-]+) *(?:(==?| ) *(\w[\w.+]*?)(\.?\*)?(?:[= ](\S+))?|([<>!~].*))?$)");
  const Views found = spec.match(trim(item.scalar));
  if (found.empty()) {
    if (!item.scalar.empty())
      project.claims().rest().add_problem(Problem::Kind::failure,
                                          project.place_of(item).origin.text() + " was not understood");
    return;
  }
  Package package{.name = std::string(found[1]), .version = std::string(found[3])};
  const bool is_series = found[5].empty() && (found[2] != "==" || !found[4].empty());
  if (!package.version.empty() && is_series) package.range = "==" + package.version + ".*";
  if (!found[6].empty()) package.range = found[6];
  if (!Range::parse(package.range)) package.range.clear();
  project.claims().conda_package(package, found[5], project.place_of(item));
}

void read_environment(const Node& dependencies, Project& project) {
  for (const auto& item : dependencies.children) {
    read_conda_spec(item, project);
    for (const auto& line : item["pip"].children) {
      read_requirement_line(line.scalar, project.place_of(line), project);
      const auto requirement = parse_requirement_line(line.scalar);
      if (!requirement) continue;
      // pip runs last, so what it pins replaces conda's.
      const auto& clauses = requirement->specifier.clauses;
      if (!requirement->marker && clauses.size() == 1 && clauses[0].op == Operator::equal &&
          !clauses[0].wildcard)
        project.claims().package(requirement->name, clauses[0].version.text(), Rank::list,
                                 project.place_of(line));
    }
  }
  project.finish_requirements();
}

}  // namespace

bool read_conda_yaml(const Node& document, Project& project) {
  if (read_yaml_lock(document, project)) return true;
  if (document["dependencies"].kind != Node::Kind::list) return false;
  read_environment(document["dependencies"], project);
  return true;
}

}  // namespace tensordoctor
