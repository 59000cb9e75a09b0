// pyproject.toml: the standard tables, Poetry's and uv's.

#include "base/pattern.hpp"
#include "probes/readers/project/project.hpp"

namespace tensordoctor {
namespace {

// ^1.2.3 keeps the first number that is not zero, and ~1.2.3 the first two.
std::string poetry_clause(std::string_view op, std::string_view operand) {
  const auto version = Version::parse(operand);
  if (!version || (op != "^" && op != "~"))
    return std::string(op.empty() || op == "=" ? "==" : op).append(operand);
  const auto& release = version->release;
  const auto first =
      std::find_if(release.begin(), release.end() - 1, [](const Number& n) { return n != Number(); });
  const auto kept = op == "^" ? static_cast<std::size_t>(first - release.begin()) + 1
                              : std::min<std::size_t>(2, release.size());
  return ">=" + version->text() + ",<" + version->prefix(kept).next_series().text();
}

std::string poetry_range(std::string_view constraint) {
  static const Pattern clause(R"(([<>=!~^]*) *v?(\d[\w.*+!-]*))");
  Strings alternatives;
  for (const auto alternative : split(constraint, '|')) {
    Strings clauses;
    for (const Views& found : clause.match_all(alternative))
      clauses.push_back(poetry_clause(found[1], found[2]));
    if (!clauses.empty()) alternatives.push_back(join(clauses, ","));
  }
  const std::string range = join(alternatives, "|");
  return Range::parse(range) ? range : "";
}

Truth poetry_choice_applies(const Node& choice, const Target& target) {
  Truth applies = target.admits(choice["markers"].scalar);
  if (const std::string& platform = choice["platform"].scalar; !platform.empty())
    applies = both(applies, target.admits("sys_platform == '" + platform + "'"));
  const auto pythons = Range::parse(poetry_range(choice["python"].scalar));
  const auto python = Version::parse(target.python);
  if (pythons) applies = both(applies, python ? Range::series(*python).within(*pythons) : Truth::unknown);
  return applies;
}

class PyprojectReader {
 public:
  PyprojectReader(const Node& document, Project& project) : document_(document), project_(project) {}

  void read() {
    const Node& standard = document_["project"];
    const Node& poetry = document_["tool"]["poetry"];
    project_.want_python(standard["requires-python"].scalar, project_.place_of(standard["requires-python"]));
    for (const auto& item : document_["tool"]["uv"]["constraint-dependencies"].children)
      project_.constrain(requirement_in(item));
    for (const auto& item : document_["tool"]["uv"]["override-dependencies"].children)
      project_.override_with(requirement_in(item), project_.place_of(item));
    read_list(standard["dependencies"]);
    for (const auto& field : standard["dynamic"].children) {
      if (field.scalar == "dependencies" && poetry["dependencies"].children.empty())
        read_dynamic_dependencies(field);
    }
    read_poetry_table(poetry["dependencies"]);
    for (const auto& extra : project_.target().extras) {
      if (!read_group(extra)) document_.reject("there is no extra or group named '" + extra + "'");
    }
    project_.finish_requirements();
  }

 private:
  static Requirement requirement_in(const Node& item) {
    const auto requirement = parse_requirement_line(item.scalar);
    if (!requirement) item.reject("this is not a requirement");
    return *requirement;
  }

  static const Node& named(const Node& table, std::string_view name) {
    for (const auto& entry : table.children) {
      if (normalize_name(entry.key) == normalize_name(name)) return entry;
    }
    return table[""];
  }

  void read_dynamic_dependencies(const Node& declaration) {
    const Node& files = document_["tool"]["setuptools"]["dynamic"]["dependencies"]["file"];
    if (files.key.empty()) {
      return project_.claims().rest().add_problem(
          Problem::Kind::unread, project_.place_of(declaration).origin.text() +
                                     " leaves the dependencies to the build; pass their file to --from");
    }
    for (const Node* file : files.one_or_more())
      read_requirement_line("-r " + file->scalar, project_.place_of(*file), project_);
  }

  bool read_group(const std::string& name) {
    if (has(groups_, name)) return true;
    groups_.push_back(name);
    const Node& poetry = document_["tool"]["poetry"];
    const Node& extra = named(document_["project"]["optional-dependencies"], name);
    const Node& group = named(document_["dependency-groups"], name);
    const Node& poetry_group = named(poetry["group"], name);
    read_list(extra);
    read_list(group);
    read_poetry_table(poetry_group["dependencies"]);
    return !extra.key.empty() || !group.key.empty() || !poetry_group.key.empty() ||
           !named(poetry["extras"], name).key.empty();
  }

  void read_list(const Node& list) {
    for (const auto& item : list.children) {
      if (item.kind == Node::Kind::map) {
        read_group(item["include-group"].scalar);
        continue;
      }
      const Requirement requirement = requirement_in(item);
      if (requirement.name != normalize_name(document_["project"]["name"].scalar)) {
        project_.want(requirement, project_.place_of(item));
        continue;
      }
      for (const auto& extra : requirement.extras) read_group(extra);
    }
  }

  // Poetry resolves all extras together, so all are read unless some are named.
  [[nodiscard]] bool is_selected(const std::string& package) const {
    for (const auto& extra : project_.target().extras) {
      for (const auto& item : named(document_["tool"]["poetry"]["extras"], extra).children) {
        if (normalize_name(item.scalar) == normalize_name(package)) return true;
      }
    }
    return project_.target().extras.empty();
  }

  void read_poetry_table(const Node& table) {
    for (const auto& entry : table.children) {
      for (const Node* choice : entry.one_or_more()) {
        if ((*choice)["optional"].scalar == "true" && !is_selected(entry.key)) continue;
        const auto file = package_in_file_name((*choice)["url"].scalar);
        const std::string range =
            poetry_range(file ? file->version : choice->scalar + (*choice)["version"].scalar);
        if (entry.key == "python") {
          project_.want_python(range, project_.place_of(*choice));
        } else {
          project_.want(entry.key, range, poetry_choice_applies(*choice, project_.target()),
                        project_.place_of(*choice));
        }
      }
    }
  }

  const Node& document_;
  Project& project_;
  Strings groups_;
};

}  // namespace

bool read_pyproject(const Node& document, Project& project) {
  if (document["project"].children.empty() && document["tool"]["poetry"].children.empty() &&
      document["dependency-groups"].children.empty())
    return false;
  PyprojectReader(document, project).read();
  return true;
}

}  // namespace tensordoctor
