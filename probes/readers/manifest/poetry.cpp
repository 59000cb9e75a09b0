// The tables under [tool.poetry].

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "facts/pep/poetry_constraint.hpp"
#include "probes/readers/manifest/manifest.hpp"

namespace tensordoctor {
namespace {

// `python = "^3.9"` on a dependency stands for a marker.
std::string marker_for_pythons(const std::string& range) {
  static const Pattern clause(R"(([<>=!~]+)([^,]+))");
  Strings alternatives;
  for (const auto alternative : split(range, '|')) {
    Strings terms;
    for (const Views& found : clause.match_all(alternative)) {
      const char* variable = split(found[2], '.').size() > 2 ? "python_full_version " : "python_version ";
      terms.push_back(variable + std::string(found[1]) + " '" + std::string(found[2]) + "'");
    }
    alternatives.push_back(join(terms, " and "));
  }
  return join(alternatives, " or ");
}

// So does `platform = "linux || darwin"`, or "!=win32".
std::string marker_for_platforms(std::string_view platforms) {
  Strings alternatives;
  for (const auto alternative : split(platforms, '|')) {
    Strings terms;
    for (const auto term : split(alternative, ',')) {
      if (const auto name = trim(term, " !=*"); !name.empty())
        terms.push_back(fmt::format("sys_platform {} '{}'", contains(term, "!") ? "!=" : "==", name));
    }
    if (!terms.empty()) alternatives.push_back(join(terms, " and "));
  }
  return join(alternatives, " or ");
}

// A package may have several, for different platforms or Pythons.
ManifestLine poetry_choice(const std::string& name, const Node& choice, const Log& file) {
  return table_dependency(
      name, choice, range_from_poetry(choice.scalar + choice["version"].scalar),
      {choice["markers"].scalar, marker_for_pythons(range_from_poetry(choice["python"].scalar)),
       marker_for_platforms(choice["platform"].scalar)},
      file);
}

void add_poetry_group(const Node& table, const Log& file, ManifestLines& group) {
  for (const auto& entry : table.children) {
    if (entry.key == "python") continue;
    for (const Node* choice : entry.one_or_more()) group.push_back(poetry_choice(entry.key, *choice, file));
  }
}

// The choice, once for each line of `standard` that names its package, and only where that line applies.
ManifestLines narrowing_of(const ManifestLines& standard, const std::string& name,
                           const ManifestLine& choice) {
  ManifestLines lines;
  for (const auto& line : standard) {
    const auto* listed = std::get_if<ManifestLine::Distribution>(&line.what);
    if (listed == nullptr || listed->requirement.name != name) continue;
    if (auto* narrowed = std::get_if<ManifestLine::Distribution>(&lines.emplace_back(choice).what))
      narrowed->requirement.marker = both_markers(listed->requirement.marker, narrowed->requirement.marker);
  }
  return lines;
}

void add_poetry_dependencies(const Node& poetry, const Log& file, Manifest& manifest) {
  // Beside a list in [project], the table only narrows what that has.
  const ManifestLines standard = manifest.required.value_or(ManifestLines{});
  ManifestLines required = standard;
  ByName<ManifestLines> optional;
  for (const auto& entry : poetry["dependencies"].children) {
    const std::string name = normalize_name(entry.key);
    if (name == "python") continue;
    for (const Node* choice : entry.one_or_more()) {
      if ((*choice)["optional"].scalar == "true") {
        optional[name].push_back(poetry_choice(name, *choice, file));
      } else if (standard.empty()) {
        required.push_back(poetry_choice(name, *choice, file));
      } else {
        append(required, narrowing_of(standard, name, poetry_choice(name, *choice, file)));
      }
    }
  }
  manifest.required = std::move(required);
  ByName<ManifestLines> extras = manifest.extras.value_or(ByName<ManifestLines>{});
  for (const auto& extra : poetry["extras"].children) {
    ManifestLines& list = extras[normalize_name(extra.key)];
    for (const auto& name : extra.children) append(list, optional[normalize_name(name.scalar)]);
  }
  manifest.extras = std::move(extras);
  manifest.computed_extras.reset();
}

}  // namespace

void add_poetry_tables(const Node& poetry, const Log& file, Manifest& manifest) {
  if (poetry.children.empty()) return;
  if (manifest.name.empty()) manifest.name = normalize_name(poetry["name"].scalar);
  if (const Node& python = poetry["dependencies"]["python"]; !python.scalar.empty()) {
    manifest.python = range_from_poetry(python.scalar);
    manifest.python_origin = origin_in(file, python);
  }
  add_poetry_dependencies(poetry, file, manifest);
  if (const Node& old = poetry["dev-dependencies"]; !old.key.empty())
    add_poetry_group(old, file, manifest.groups["dev"]);
  for (const auto& group : poetry["group"].children) {
    ManifestLines& list = manifest.groups[normalize_name(group.key)];
    add_poetry_group(group["dependencies"], file, list);
    for (const auto& included : group["include-groups"].children)
      list.push_back({ManifestLine::Group{normalize_name(included.scalar)}, origin_in(file, included)});
  }
}

}  // namespace tensordoctor
