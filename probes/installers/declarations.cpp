#include "probes/installers/declarations.hpp"

#include "base/pattern.hpp"
#include "base/toml.hpp"
#include "base/yaml.hpp"
#include "facts/pep/poetry_constraint.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

// To conda, "=1.2" and " 1.2" are a series unless a build follows. Sets whether one does.
std::optional<Range> conda_range(std::string_view text, bool& names_a_build) {
  static const Pattern one_version(R"(^(==?)? *(\d[\w.+]*?)(\.?\*)?(?:[= ](\S+))?$)");
  const Views found = one_version.match(text);
  if (found.empty()) return text.empty() || text == "*" ? Range::everything() : Range::parse(text);
  names_a_build = !found[4].empty();
  const bool is_series = !found[3].empty() || (found[1] != "==" && !names_a_build);
  return Range::parse("==" + std::string(found[2]) + (is_series ? ".*" : ""));
}

class DeclarationFinder {
 public:
  explicit DeclarationFinder(std::string_view text) : text_(text), lines_(split(text, '\n')) {}

  FileDeclarations take() { return std::move(found_); }

  void read_requirements_file() {
    for (const auto line : lines_) read_pip_line(line, Declaration::Form::line);
  }

  void read_environment_file(const Node& document) {
    for (const auto& item : document["dependencies"].children) {
      read_conda_item(in_place(item), form_of_yaml_item(item));
      for (const auto& line : item["pip"].children) read_pip_line(in_place(line), form_of_yaml_item(line));
    }
  }

  void read_pyproject_file(const Node& document) {
    const Node& tool = document["tool"];
    found_.has_dynamic_fields = !document["project"]["dynamic"].children.empty();
    read_list(document["project"]["dependencies"]);
    read_poetry_table(tool["poetry"]["dependencies"]);
    read_pixi_tables(tool["pixi"]);
    for (const Node* groups : {&document["project"]["optional-dependencies"], &document["dependency-groups"],
                               &tool["pdm"]["dev-dependencies"]}) {
      for (const auto& group : groups->children) read_list(group);
    }
    for (const auto& group : tool["poetry"]["group"].children) read_poetry_table(group["dependencies"]);
    read_poetry_table(tool["poetry"]["dev-dependencies"]);
    read_list(tool["uv"]["dev-dependencies"]);
    const std::size_t first_constraint = found_.entries.size();
    read_list(tool["uv"]["constraint-dependencies"]);
    read_list(tool["uv"]["override-dependencies"]);
    for (std::size_t i = first_constraint; i < found_.entries.size(); ++i)
      found_.entries[i].only_constrains = true;
  }

  void read_pixi_tables(const Node& table) {
    for (const auto& entry : table["dependencies"].children) {
      Declaration declaration{.name = entry.key, .is_conda = true};
      declaration.range = conda_range(version_of(entry).scalar, declaration.names_a_build);
      add_table_entry(entry, version_of(entry), declaration);
    }
    for (const auto& entry : table["pypi-dependencies"].children) {
      const std::string& text = version_of(entry).scalar;
      add_table_entry(entry, version_of(entry),
                      {.name = normalize_name(entry.key),
                       .range = text == "*" ? Range::everything() : Range::parse(text),
                       .names_a_build = contains(text, "+")});
    }
    for (const char* kind : {"target", "feature"}) {
      for (const auto& part : table[kind].children) read_pixi_tables(part);
    }
  }

 private:
  static const Node& version_of(const Node& entry) {
    return entry.kind == Node::Kind::map ? entry["version"] : entry;
  }

  // The parsers count columns in characters, which are never more than the bytes.
  [[nodiscard]] std::string_view located(Position position, std::string_view wanted) const {
    const auto number = static_cast<std::size_t>(position.line);
    if (number == 0 || number > lines_.size() || wanted.empty()) return {};
    const auto at = lines_[number - 1].find(wanted, static_cast<std::size_t>(position.column - 1));
    return at == std::string_view::npos ? std::string_view() : lines_[number - 1].substr(at, wanted.size());
  }

  [[nodiscard]] std::string_view in_place(const Node& node) const {
    return located(node.position, node.scalar);
  }

  [[nodiscard]] Declaration::Form form_of_yaml_item(const Node& item) const {
    const std::string_view written = in_place(item);
    const std::string_view before = text_.substr(0, written.empty() ? 0 : offset_in(text_, written));
    const bool is_in_block = trim(before.substr(before.rfind('\n') + 1), " \"'") == "-";
    return is_in_block ? Declaration::Form::line : Declaration::Form::item;
  }

  void add(Declaration declaration, std::string_view name, std::string_view range) {
    declaration.start = offset_in(text_, name);
    if (declaration.start > 0 && contains("\"'", text_.substr(declaration.start - 1, 1))) --declaration.start;
    declaration.range_start = offset_in(text_, range);
    declaration.range_end = declaration.range_start + range.size();
    found_.entries.push_back(std::move(declaration));
  }

  // `written` is at least the start of `text` as it stands in the file, where a marker may hold escapes.
  void read_requirement(std::string_view text, std::string_view written, Declaration::Form form) {
    static const Pattern parts(R"(^([\w.-]+)(?:\s*\[[^\]]*\])?(\s*\(?\s*[<>=!~][^;)]*\)?|))");
    const auto requirement = Requirement::parse(text);
    const Views found = parts.match(written);
    if (!requirement || found.empty()) return;
    const std::string_view range = found[2].empty() ? found[2] : trim(found[2]);
    add({.name = requirement->name,
         .range = requirement->url.empty() ? std::optional(Range::of(requirement->specifier)) : std::nullopt,
         .marker = requirement->marker,
         .form = form,
         .names_a_build = contains(range, "+")},
        found[1], range);
  }

  void read_pip_line(std::string_view line, Declaration::Form form) {
    static const Pattern statement(R"(^\s*([^#\s].*?)?\s*(?:\\\s*$|(?:^|\s)#|$))");
    const Views found = statement.match(line);
    const std::string_view text = found.empty() ? "" : found[1];
    found_.has_hashes = found_.has_hashes || contains(text, "--hash") || text == "--require-hashes";
    if (const auto file = file_included_by(text)) {
      found_.includes.push_back({file->path, file->holds_constraints});
    } else if (!text.empty()) {
      const std::size_t earlier = found_.entries.size();
      read_requirement(before_options(text), before_options(text), form);
      // Its range may be on the next line.
      const bool breaks_off = trim_end(line).ends_with('\\') &&
                              (text.ends_with(',') || text.find_first_of("<>=") == std::string_view::npos);
      if (breaks_off && found_.entries.size() > earlier) found_.entries.back().range.reset();
    }
  }

  void read_conda_item(std::string_view text, Declaration::Form form) {
    static const Pattern parts(R"(^((?:\S+::)?([\w.-]+)) *(.*)$)");
    const Views found = parts.match(text);
    if (found.empty()) return;
    Declaration declaration{.name = lower(found[2]), .form = form, .is_conda = true};
    declaration.range = conda_range(found[3], declaration.names_a_build);
    add(std::move(declaration), found[1], found[3]);
  }

  void read_list(const Node& list) {
    for (const auto& item : list.children) {
      read_requirement(item.scalar, located(item.position, trim(cut(item.scalar, ";").first)),
                       Declaration::Form::item);
    }
  }

  void read_poetry_table(const Node& table) {
    for (const auto& entry : table.children) {
      if (entry.key == "python") continue;
      for (const Node* choice : entry.one_or_more()) {
        const std::string& text = version_of(*choice).scalar;
        add_table_entry(entry, version_of(*choice),
                        {.name = normalize_name(entry.key),
                         .range = text == "*" ? Range::everything() : Range::parse(range_from_poetry(text)),
                         .is_poetry = true,
                         .names_a_build = contains(text, "+")});
      }
    }
  }

  void add_table_entry(const Node& entry, const Node& version, Declaration declaration) {
    const std::string_view name = located(entry.key_position, entry.key);
    const std::string_view range = in_place(version);
    if (name.empty()) return;
    if (range.empty()) declaration.range.reset();
    declaration.form = &version == &entry ? Declaration::Form::key : Declaration::Form::nested;
    // Not so in a heading such as [dependencies.numpy].
    const std::string_view before = trim(text_.substr(0, offset_in(text_, name)), " \t\"'");
    declaration.can_precede = !before.ends_with('.');
    add(std::move(declaration), name, range.empty() ? name : range);
  }

  std::string_view text_;
  Views lines_;
  FileDeclarations found_;
};

}  // namespace

FileDeclarations find_declarations(const std::string& path, const std::string& text) {
  DeclarationFinder finder(text);
  try {
    if (file_name(path) == "pixi.toml") {
      finder.read_pixi_tables(parse_toml(text));
    } else if (path.ends_with(".toml")) {
      finder.read_pyproject_file(parse_toml(text));
    } else if (path.ends_with(".yml") || path.ends_with(".yaml")) {
      finder.read_environment_file(parse_yaml(text, YamlAliases::read_as_empty));
    } else {
      finder.read_requirements_file();
    }
  } catch (const SourceError&) {
    return {};
  }
  return finder.take();
}

}  // namespace tensordoctor
