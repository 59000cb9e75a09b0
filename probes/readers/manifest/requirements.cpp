// pip's requirements format.

#include "probes/readers/manifest/requirements.hpp"

#include "base/pattern.hpp"
#include "probes/readers/project/project.hpp"

namespace tensordoctor {
namespace {

struct Statement {
  std::string text;
  std::size_t number = 0;
};

// pip takes a no-break space for a space, as Python does.
std::string with_plain_spaces(std::string_view text) {
  return replace_all(replace_all(text, "\xC2\xA0", " "), "\t", " ");
}

std::string_view without_comment(std::string_view line) {
  line = trim(line);
  return line.starts_with('#') ? "" : trim(cut(line, " #").first);
}

// As pip does it, continued lines are joined first, and then comments are dropped.
std::vector<Statement> statements_of(std::string_view text) {
  std::vector<Statement> statements;
  bool continues = false;
  std::size_t number = 0;
  const std::string plain = with_plain_spaces(text);
  for (auto line : split_lines(plain)) {
    ++number;
    if (!continues) statements.push_back({"", number});
    const bool is_comment = trim(line).starts_with('#');
    line = is_comment ? "" : trim_end(line);
    continues = line.ends_with('\\');
    statements.back().text += line.substr(0, line.size() - (continues ? 1 : 0));
  }
  for (auto& statement : statements) statement.text = std::string(without_comment(statement.text));
  std::erase_if(statements, [](const Statement& statement) { return statement.text.empty(); });
  return statements;
}

bool names_no_package(std::string_view text) {
  static const Pattern other(
      R"(^(?:-[a-z](?:[ =.]|\S+[./]\S+$)|--[a-z-]+(?:[ =]|$)|\.[\w./\\-]*(?:\[[\w, .-]*\])?(?: *;.*)?$|[a-z+]+://\S+(?:\s*;.*)?$))");
  return other.found_in(text);
}

// The folder that a path or a file: URL names. Nothing for an archive, or what is not on this machine.
std::optional<std::string> local_folder(std::string_view location) {
  static const Pattern remote_or_archive(R"(^[\w+]{2,}[:@]|\.(?:whl|zip|tgz|tar\.\w+)$|[${])");
  location = cut(location, "#").first;
  // PDM's and Hatch's names for the project's own folder.
  if (!consume(location, "file:///${PROJECT_ROOT}/") && !consume(location, "{root:uri}/") &&
      !consume(location, "file://"))
    consume(location, "file:");
  if (location.empty() || remote_or_archive.found_in(location)) return std::nullopt;
  return replace_all(location, "\\", "/");
}

// "./app[gpu]; os_name == 'posix'", which has no name.
std::optional<ManifestLine::LocalProject> local_project_in(std::string_view text, bool is_editable) {
  static const Pattern parts(R"(^['"]?([^\s\[;'"]+)(\[[^\]]*\])?['"]? *(;.*)?$)");
  const Views found = parts.match(text);
  if (found.empty() || !(is_editable || text.starts_with('.') || contains(found[1], "/")))
    return std::nullopt;
  const auto folder = local_folder(found[1]);
  auto requirement = Requirement::parse(std::string("unnamed").append(found[2]).append(found[3]));
  if (!folder || !requirement) return std::nullopt;
  requirement->name.clear();
  return ManifestLine::LocalProject{*folder, *requirement};
}

}  // namespace

std::string_view before_options(std::string_view statement) {
  return cut(cut(cut(statement, " --").first, " -f ").first, " -i ").first;
}

std::optional<Requirement> parse_requirement_line(std::string_view line) {
  static const Pattern egg(R"([#&]egg=([A-Za-z][\w.-]*))");
  static const Pattern named(R"(^[\w.-]+ *(?:\[[^\]]*\] *)?@)", "@");
  const auto [spaced_location, marker] = cut(before_options(line), ";");
  const auto location = trim(spaced_location);
  std::string text(location);
  const bool is_file = location.find_first_of("/\\") != std::string_view::npos ||
                       location.ends_with(".whl") || location.ends_with(".tar.gz");
  if (is_file && !named.found_in(location)) {
    if (const Views found = egg.match(location); !found.empty()) text = found[1];
    if (const auto file = package_in_file_name(location)) text = file->name + "==" + file->version;
  }
  // PEP 508 wants a space between a URL and its marker, and pip does not.
  return Requirement::parse(trim(marker).empty() ? text : text + " ;" + std::string(marker));
}

ManifestLine dependency_on(const Requirement& requirement, const Origin& origin) {
  if (const auto folder = local_folder(requirement.url))
    return {ManifestLine::LocalProject{*folder, requirement}, origin};
  return {ManifestLine::Distribution{requirement}, origin};
}

std::optional<ManifestLine::File> file_included_by(std::string_view statement) {
  static const Pattern include(R"(^(?:-.*? )??(?:-([rc])|--(r)equirement|--(c)onstraint)[ =]*['"]?([^'"]+))",
                               "-r\n-c");
  const Views found = include.match(statement);
  if (found.empty()) return std::nullopt;
  return ManifestLine::File{std::string(trim(found[4])), found[1] == "c" || found[3] == "c"};
}

ManifestLines dependencies_on_line(std::string_view line, const Origin& origin,
                                   Problem::Kind if_not_understood) {
  const std::string plain = with_plain_spaces(line);
  std::string_view text = without_comment(plain);
  if (const auto file = file_included_by(text)) return {{*file, origin}};
  const bool is_editable = consume(text, "--editable") || consume(text, "-e");
  if (is_editable) text = trim(text, " =");
  if (text.empty() || (text.starts_with('-') && names_no_package(text))) return {};
  if (const auto project = local_project_in(before_options(text), is_editable)) return {{*project, origin}};
  if (const auto requirement = parse_requirement_line(text)) return {dependency_on(*requirement, origin)};
  if (is_editable || names_no_package(text))
    return {
        {ManifestLine::Skipped{Problem::Kind::limit, "names a URL, whose requirements only a build shows"},
         origin}};
  return {{ManifestLine::Skipped{if_not_understood, "is not a requirement"}, origin}};
}

ManifestLines requirements_in(const Log& file) {
  static const Pattern pin(R"(^[\w.\[\],-]+ *(?:==?|>=|<=|~=) *\d)");
  ManifestLines dependencies;
  for (const auto& [text, number] : statements_of(file.text)) {
    const auto kind = pin.found_in(text) ? Problem::Kind::unread : Problem::Kind::failure;
    append(dependencies, dependencies_on_line(text, file.origin(number), kind));
  }
  return dependencies;
}

bool is_requirements_file(const Log& file, const Vocabulary& vocabulary) {
  static const Pattern usual_name(R"((?i)(?:requirements|constraints)[^/\\]*(?:[/\\][^/\\]*)?\.(?:txt|in)$)");
  const bool has_usual_name = usual_name.found_in(file.name);
  std::size_t understood = 0;
  std::size_t others = 0;
  bool is_telling = false;
  for (const auto& [text, number] : statements_of(file.text)) {
    const auto requirement = parse_requirement_line(text);
    ++(requirement || names_no_package(text) ? understood : others);
    // A lone word is a requirement too.
    is_telling =
        is_telling || has_usual_name || text.starts_with("-r") || text.starts_with("--requirement") ||
        (requirement &&
         (!requirement->specifier.clauses.empty() || vocabulary.packages.contains(requirement->name)));
    if (others > 0 && !has_usual_name) return false;
  }
  return is_telling && understood >= others;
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

}  // namespace tensordoctor
