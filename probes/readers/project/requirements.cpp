// pip's requirements format.

#include "base/pattern.hpp"
#include "probes/readers/project/project.hpp"

namespace tensordoctor {
namespace {

constexpr std::size_t most_included = 100;

struct Statement {
  std::string text;
  std::size_t number = 0;
};

// Continued lines are joined, and comments dropped.
std::vector<Statement> statements_of(std::string_view text) {
  static const Pattern comment(R"((?:^|\s)#)", "#");
  std::vector<Statement> statements;
  bool continues = false;
  std::size_t number = 0;
  // pip takes a no-break space for a space, as Python does.
  const std::string plain = replace_all(replace_all(text, "\xC2\xA0", " "), "\t", " ");
  for (auto line : split_lines(plain)) {
    ++number;
    if (const Views found = comment.match(line); !found.empty())
      line = line.substr(0, offset_in(line, found[0]));
    line = trim(line);
    if (line.empty()) continue;
    if (!continues) statements.push_back({"", number});
    continues = line.ends_with('\\');
    statements.back().text += line.substr(0, line.size() - (continues ? 1 : 0));
  }
  return statements;
}

bool names_no_package(std::string_view text) {
  static const Pattern other(
      R"(^(?:-[a-z](?:[ =]|\S+\.\w+$)|--[a-z-]+(?:[ =]|$)|\.[\w./\\\[\],-]*$|[a-z+]+://\S+(?:\s*;.*)?$))");
  return other.found_in(text);
}

bool is_requirements_file(const Log& file, const Vocabulary& vocabulary) {
  static const Pattern usual_name(R"((?i)(?:requirements|constraints)[^/\\]*(?:[/\\][^/\\]*)?\.(?:txt|in)$)");
  std::size_t understood = 0;
  std::size_t others = 0;
  bool is_telling = false;
  for (const auto& [text, number] : statements_of(file.text)) {
    const auto requirement = parse_requirement_line(text);
    ++(requirement || names_no_package(text) ? understood : others);
    // A lone word is a requirement too.
    is_telling = is_telling || text.starts_with("-r") ||
                 (requirement && (!requirement->specifier.clauses.empty() ||
                                  vocabulary.packages.contains(requirement->name)));
    if (others > 0 && !usual_name.found_in(file.name)) return false;
  }
  return is_telling && understood >= others;
}

class RequirementsReader {
 public:
  explicit RequirementsReader(Project& project) : project_(project) {}

  void read(const Log& file, bool as_constraints) {
    opened_.push_back(file.name);
    for (const auto& [text, number] : statements_of(file.text))
      read_statement(file, text, file.origin(number), as_constraints);
  }

  void read_statement(const Log& file, std::string_view text, const Origin& origin, bool as_constraints) {
    static const Pattern include(R"(^(?:-([rc])|--(r)equirement|--(c)onstraint)[ =]*['"]?([^'"]+))");
    static const Pattern local_project(R"(^(?:-e|--editable|[^-]))");
    static const Pattern pin(R"(^[\w.\[\],-]+ *(?:==|>=|<=|~=) *\d)");
    Snapshot& rest = project_.claims().rest();
    if (const Views found = include.match(text); !found.empty()) {
      follow(file, trim(found[4]), origin, as_constraints || found[1] == "c" || found[3] == "c");
    } else if (const auto requirement = parse_requirement_line(text)) {
      as_constraints ? project_.constrain(*requirement) : project_.want(*requirement, {origin});
    } else if (!names_no_package(text)) {
      rest.add_problem(pin.found_in(text) ? Problem::Kind::unread : Problem::Kind::failure,
                       origin.text() + " is not a requirement");
    } else if (local_project.found_in(text)) {
      rest.add_problem(Problem::Kind::limit,
                       origin.text() + " names a folder or URL, whose requirements only a build shows");
    }
  }

 private:
  void follow(const Log& includer, std::string_view name, const Origin& origin, bool as_constraints) {
    if (opened_.size() > most_included)
      throw SourceError({}, 0, "more than " + std::to_string(most_included) + " files are included");
    const auto file = project_.open(includer, name);
    if (!file) {
      project_.claims().rest().add_problem(
          Problem::Kind::unread, origin.text() + " includes " + std::string(name) + ": " + file.error());
    } else if (!has(opened_, file->name)) {
      read(*file, as_constraints);
    }
  }

  Project& project_;
  Strings opened_;
};

}  // namespace

std::optional<Requirement> parse_requirement_line(std::string_view line) {
  static const Pattern egg(R"([#&]egg=([A-Za-z][\w.-]*))");
  line = trim(cut(line, " --").first);
  const auto [location, marker] = cut(line, ";");
  const bool is_named = contains(location, " @ ") || location.find_first_of("/\\") == std::string_view::npos;
  if (is_named && !trim(location).ends_with(".whl")) return Requirement::parse(line);
  // PEP 508 wants a space between a URL and its marker, and pip does not.
  std::string text;
  if (const auto file = package_in_file_name(trim(location))) text = file->name + "==" + file->version;
  if (const Views found = egg.match(location); text.empty() && !found.empty()) text = found[1];
  if (text.empty()) return Requirement::parse(line);
  return Requirement::parse(marker.empty() ? text : text + ";" + std::string(marker));
}

void read_requirement_line(std::string_view line, const Place& place, Project& project) {
  RequirementsReader(project).read_statement(project.file(), line, place.origin, false);
}

bool opens_requirements(std::string_view start) {
  std::vector<Statement> statements = statements_of(start);
  // The last may be cut short.
  if (!statements.empty()) statements.pop_back();
  const auto is_pin = [](const Statement& statement) {
    const auto requirement = parse_requirement_line(statement.text);
    return requirement && !requirement->specifier.clauses.empty();
  };
  return std::any_of(statements.begin(), statements.end(), is_pin) &&
         std::all_of(statements.begin(), statements.end(), [](const Statement& statement) {
           return parse_requirement_line(statement.text) || names_no_package(statement.text);
         });
}

bool read_requirements(Project& project) {
  if (!is_requirements_file(project.file(), project.claims().vocabulary())) return false;
  RequirementsReader(project).read(project.file(), false);
  project.finish_requirements();
  return true;
}

}  // namespace tensordoctor
