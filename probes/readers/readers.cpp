#include "probes/readers/readers.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "base/toml.hpp"
#include "base/yaml.hpp"
#include "facts/logs/exception_line.hpp"
#include "facts/logs/plain_log.hpp"
#include "facts/snapshot_json.hpp"
#include "probes/probes.hpp"
#include "probes/readers/docker/dockerfile.hpp"
#include "probes/readers/manifest/installs.hpp"
#include "probes/readers/paste/paste.hpp"

namespace tensordoctor {
namespace {

bool tells_of_error(std::string_view line) {
  return contains(line, "Error") || exception_in(bare_line(line), LinePlace::anywhere) ||
         tells_of_crash(bare_line(line));
}

// A file as it was before someone quoted, indented or fenced it, with a title or prompt around it.
// Every line keeps its number.
std::string unwrapped(std::string_view text) {
  static const Pattern wrapping(
      R"(^[\s>]*(?:```|~~~|\$ |\(\S+\) |PS \S|[A-Z]:\\.*>|[\w.-]+@[\w.-]+[: ]|\[notice\] |WARNING: .*\bpip\b|$))");
  static const Pattern title(
      R"(^[\s>]*(?:!?(?:pip3?|uv|conda|cat|type|python3?) [\w -]+[\w./-]*|[A-Z][a-z']*(?: [\w.`'-]+)+[:.]?|[\w.-]+\.(?:txt|toml|lock|ya?ml):?)\s*$)");
  Views lines = split_lines(text);
  std::optional<std::string_view> margin;
  for (auto& line : lines) {
    if (wrapping.found_in(line) || (!margin && title.found_in(line) && !tells_of_error(line))) {
      line = {};
      continue;
    }
    if (!margin) margin = line.substr(0, line.find_first_not_of(" \t>"));
    consume(line, *margin);
  }
  std::string result;
  for (const auto line : lines) result.append(line).append("\n");
  return result;
}

enum class Syntax { other, json, toml, yaml };

// The lines that open these formats do not open a bug report, so a fault further down is worth a refusal.
Syntax syntax_of(std::string_view text) {
  static const Pattern json(R"re(^(?:\s|//[^\n]*\n)*(?:\[\s*)?\{\s*")re", "{");
  static const Pattern toml(
      R"(^(?:\s|#[^\n]*\n)*(?:\[\[? *"?(?:project|tool|build-system|metadata|packages?|dependency-groups)\b|(?:lock-)?version = |(?:project|tool)\.[\w.-]+ *=))",
      "[\nversion = \nproject.\ntool.");
  static const Pattern yaml(
      R"(^(?:\s|#[^\n]*\n|---)*(?:version: \d+\s+(?:#[^\n]*\s+)*(?:metadata|environments|platforms):|name: [^\n]*\s+(?:#[^\n]*\s+)*(?:channels|dependencies):|(?:channels|dependencies):))",
      "metadata:\nenvironments:\nplatforms:\nchannels:\ndependencies:");
  // A log with a record on each line, which may be of any length.
  static const Pattern json_lines(R"re(^\s*\{ ?"[^\n]*\}\s*\n\{ ?")re", "{");
  if (json.found_in(text)) return json_lines.found_in(text) ? Syntax::other : Syntax::json;
  if (toml.found_in(text)) return Syntax::toml;
  return yaml.found_in(text) ? Syntax::yaml : Syntax::other;
}

void add_saved(Snapshot& saved, Snapshot snapshot) {
  if (saved.facts.empty() && saved.packages.empty()) saved.basis = snapshot.basis;
  saved.absorb(std::move(snapshot));
}

bool read_json(Project& project, Snapshot& saved) {
  const auto document = parse_json(project.file().text);
  // A list that was cut short, or a notebook's error, is still worth reading as text.
  static const Pattern whole_or_nothing(R"re("(?:schema|_meta|installed)":)re");
  if (!document && !whole_or_nothing.found_in(project.file().text)) return false;
  if (!document) throw SourceError({}, 0, document.error());
  if (!document->contains("schema")) return read_json_list(*document, project);
  auto snapshot = snapshot_from_json(*document);
  if (!snapshot) throw SourceError({}, 0, snapshot.error());
  if (document->contains("unexplained"))
    snapshot->add_problem(Problem::Kind::failure, "the report shows a failure, but does not hold its log");
  add_saved(saved, std::move(*snapshot));
  return true;
}

// Our snapshot outranks all the words around it. One that was cut short is no reason to refuse those.
bool read_own_report(const Log& paste, const Vocabulary& vocabulary, Snapshot& saved) {
  auto snapshot = parse_json(own_snapshot_in(paste.text, vocabulary)).and_then(snapshot_from_json);
  if (!snapshot) return false;
  add_saved(saved, std::move(*snapshot));
  return true;
}

bool is_named_toml(const Log& file) { return file.name.ends_with(".toml") || file.name.ends_with("Pipfile"); }

// Settings, such as a workflow's or a model's, may be in any other .yml.
bool is_named_yaml(const Log& file) {
  return (file.name.ends_with(".yml") || file.name.ends_with(".yaml")) &&
         contains(file.text, "\ndependencies:");
}

// A text that opens with a table or a key may be anything, so only parsing it tells.
std::optional<Node> parse_if_toml(std::string_view text) {
  static const Pattern opening(R"(^(?:\s|#[^\n]*\n)*(?:\[|[\w."' -]+=[^=]))", "[\n =\n=\"\n='");
  if (!opening.found_in(text)) return std::nullopt;
  try {
    return parse_toml(text);
  } catch (const SourceError&) {
    return std::nullopt;
  }
}

bool read_toml(const Node& document, Project& project) {
  // A linter's "py311" is no statement about an environment.
  return read_toml_lock(document, project) || read_pyproject(document, project) ||
         is_named_toml(project.file());
}

bool read_yaml(Project& project) {
  Node document;
  try {
    document = parse_yaml(project.file().text, YamlAliases::read_as_empty);
  } catch (const SourceError&) {
    // An exported environment is often pasted with an error under it.
    const Log& file = project.file();
    if (!is_named_yaml(file) && (contains(file.text, "\nchannels:") || file.text.starts_with("name:")))
      return false;
    throw;
  }
  const bool is_whole = is_named_yaml(project.file()) ||
                        (document.children.size() <= 6 && !contains(project.file().text, "Error: "));
  return is_whole && read_conda_yaml(document, project);
}

// A bug report may open with its project file, and go on in words.
bool may_be_report(const Log& input) {
  static const Pattern project_file(R"(\.(?:toml|lock|json|ya?ml|py|cfg)$)");
  static const Pattern goes_on(
      R"((?m)^\s*(?:```|~~~)\s*\n\s*[^\s`~]|^\W*(?:Traceback \(|[\w.]*(?:Error|Exception): |(?:ERROR|error): |No solution found))");
  // The first fence may be the one that opens the file.
  const auto past_opening = cut(trim(input.text), "\n").second;
  return !project_file.found_in(input.name) && goes_on.found_in(past_opening);
}

// Whether the input is a file in some tool's format, as opposed to free text.
Result<bool> read_document(const Log& input, const Target& target, const Surroundings& surroundings,
                           Claims& claims, Snapshot& saved) {
  const std::string name = input.display_name();
  if (!input.numbers.empty()) return false;
  if (input.text.size() > largest_document) {
    if (syntax_of(input.text) == Syntax::other) return false;
    return failure(name + " is larger than " + std::to_string(largest_document >> 20) +
                   " MiB, the most for such a file");
  }
  const Log file{input.name, unwrapped(input.text)};
  Project project(file, target, claims, surroundings.open, surroundings.list);
  try {
    if (read_python_manifest(input, project)) return true;
    if (!surroundings.is_inside_dockerfile && read_dockerfile(input, project)) return true;
    const Syntax syntax = syntax_of(file.text);
    if (syntax == Syntax::json) return read_json(project, saved);
    if (syntax == Syntax::yaml || is_named_yaml(file)) return read_yaml(project);
    if (syntax == Syntax::toml || is_named_toml(file)) return read_toml(parse_toml(file.text), project);
    const auto document = parse_if_toml(file.text);
    return document ? read_toml(*document, project) : read_requirements(project);
  } catch (const SourceError& error) {
    if (syntax_of(file.text) != Syntax::json && may_be_report(input)) return false;
    const auto line = static_cast<std::size_t>(error.position.line);
    return failure((line == 0 ? name : input.origin(line).text()) + ": " + error.what());
  }
}

// A file that is refused leaves the others to be judged.
Result<void> read_folder(const ProjectFolder& folder, const Target& target, const Surroundings& surroundings,
                         Claims& claims) {
  std::vector<Alternative> alternatives;
  Strings faults;
  Snapshot& rest = claims.rest();
  for (const auto& files : folder.ways) {
    Claims own(claims.vocabulary());
    Strings names;
    for (const Log& file : files) {
      Snapshot saved;
      const auto read = read_document(file, target, surroundings, own, saved);
      if (!read.value_or(false)) {
        const std::string fault = read ? file.name + " is in no format that we know" : read.error();
        add_once(faults, fault);
        // An extra need be known to only one of the files.
        Target plain = target;
        plain.extras.clear();
        Claims unused(claims.vocabulary());
        const bool lacks_extra =
            !target.extras.empty() && read_document(file, plain, surroundings, unused, saved).value_or(false);
        rest.add_problem(lacks_extra ? Problem::Kind::limit : Problem::Kind::unread, fault);
        continue;
      }
      names.push_back(file.name);
      add_once(rest.project_files, file.name);
    }
    if (names.size() == files.size())
      alternatives.push_back({{Way{{Choice::Kind::file, join(names, " + ")}}}, std::move(own)});
  }
  if (alternatives.empty()) return failure(join(faults, "; "));
  if (alternatives.size() == 1) alternatives.front().ways = {Way{}};
  claims.add_alternatives(std::move(alternatives));
  for (const auto& part : folder.parts) add_once(rest.project_files, part);
  for (const auto& [kind, text] : folder.problems) rest.add_problem(kind, text);
  return {};
}

Snapshot added_to_saved(Snapshot saved, Snapshot claimed) {
  if (saved.facts.empty() && saved.packages.empty()) saved.basis = std::max(claimed.basis, Basis::report);
  saved.absorb(std::move(claimed));
  return saved;
}

}  // namespace

bool opens_document(std::string_view start) {
  return syntax_of(start) != Syntax::other || opens_requirements(start);
}

Result<Reading> read_inputs(std::vector<Log> inputs, const Vocabulary& vocabulary, const Target& target,
                            const Surroundings& surroundings) {
  Reading reading;
  Claims claims(vocabulary);
  for (const auto& folder : surroundings.folders) {
    if (const auto read = read_folder(folder, target, surroundings, claims); !read)
      return failure(read.error());
  }
  bool any_reported = !surroundings.folders.empty();
  for (auto& input : inputs) {
    const std::size_t claimed = claims.substantial_count();
    const std::size_t saved = reading.snapshot.facts.size() + reading.snapshot.packages.size();
    const std::size_t packages = claims.package_count();
    const auto is_document = read_document(input, target, surroundings, claims, reading.snapshot);
    if (!is_document) return failure(is_document.error());
    input.is_paste = true;
    if (!*is_document) input = plain_log(std::move(input));
    if (!*is_document && !read_own_report(input, vocabulary, reading.snapshot)) read_paste(input, claims);
    const bool is_snapshot = reading.snapshot.facts.size() + reading.snapshot.packages.size() > saved;
    const bool was_claimed = claims.substantial_count() > claimed;
    if (*is_document && was_claimed && claims.package_count() == packages)
      claims.rest().add_problem(Problem::Kind::unread, input.display_name() + " gave no packages");
    any_reported = any_reported || was_claimed;
    if (!was_claimed && !is_snapshot) reading.without_facts.push_back(*is_document ? Log{input.name} : input);
    if (!*is_document) reading.logs.push_back(std::move(input));
  }
  if (target.platform_was_given) {
    claims.fact(fact::os_family, target.family, Rank::given, {"--platform"});
    claims.fact(fact::os_arch, target.architecture, Rank::given, {"--platform"});
  }
  claims.package("python", target.python, Rank::given, {"--python-version"});

  const auto dissenters = claims.dissenters();
  for (auto& log : reading.logs) log.text = own_log(log.text, vocabulary, dissenters);
  reading.variants = std::move(claims).settle_each_way();
  for (auto& [ways, snapshot] : reading.variants) {
    if (any_reported) record_nvidia_wheels(snapshot);
    snapshot = added_to_saved(reading.snapshot, std::move(snapshot));
  }
  reading.snapshot = overview_of(reading.variants);
  if (reading.variants.size() == 1) reading.variants.clear();
  return reading;
}

}  // namespace tensordoctor
