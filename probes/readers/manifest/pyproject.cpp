// pyproject.toml: the standard tables, and where setuptools, Hatch, PDM and Flit keep more.

#include "base/pattern.hpp"
#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

ManifestLines files_named_by(const Node& names, const Log& file) {
  ManifestLines files;
  for (const Node* name : names.one_or_more()) {
    if (!name->scalar.empty()) files.push_back({ManifestLine::File{name->scalar}, origin_in(file, *name)});
  }
  return files;
}

void add_lists(const Node& table, const Log& file, ByName<ManifestLines>& lists) {
  for (const auto& list : table.children)
    append(lists[normalize_name(list.key)], dependency_list(list, file));
}

// The files from which setuptools, or the plugin hatch-requirements-txt, fills in the dynamic fields.
void add_dynamic_files(const Node& tool, const Log& file, Manifest& manifest) {
  const Node& setuptools = tool["setuptools"]["dynamic"];
  const Node& hatch = tool["hatch"]["metadata"]["hooks"]["requirements_txt"];
  for (const Node* names : {&setuptools["dependencies"]["file"], &hatch["files"], &hatch["filename"]}) {
    if (!manifest.required && !names->key.empty()) manifest.required = files_named_by(*names, file);
  }
  ByName<ManifestLines> extras;
  for (const auto& extra : setuptools["optional-dependencies"].children)
    extras[normalize_name(extra.key)] = files_named_by(extra["file"], file);
  for (const auto& extra : hatch["optional-dependencies"].children)
    extras[normalize_name(extra.key)] = files_named_by(extra, file);
  if (manifest.extras || extras.empty()) return;
  manifest.extras = std::move(extras);
  manifest.computed_extras.reset();
}

// The plugin uv-dynamic-versioning keeps the lists itself, so that they can hold the project's own version.
void add_versioned_lists(Node hook, const Log& file, Manifest& manifest) {
  static const Pattern template_pin(R"([=<>~]+ *\{\{[^}]*\}\})", "{{");
  const auto drop_pins = [](Node& list) {
    for (auto& item : list.children) {
      if (const Views found = template_pin.match(item.scalar); !found.empty())
        item.scalar.erase(offset_in(item.scalar, found[0]), found[0].size());
    }
  };
  for (auto& field : hook.children) {
    if (field.key == "dependencies") {
      drop_pins(field);
      manifest.required = dependency_list(field, file);
    } else if (field.key == "optional-dependencies") {
      std::ranges::for_each(field.children, drop_pins);
      add_lists(field, file, manifest.extras.emplace());
      manifest.computed_extras.reset();
    }
  }
}

}  // namespace

ManifestLines dependency_list(const Node& list, const Log& file) {
  if (!list.key.empty() && list.kind != Node::Kind::list) list.reject("'" + list.key + "' must be a list");
  ManifestLines dependencies;
  for (const auto& item : list.children) {
    const Origin origin = origin_in(file, item);
    if (const std::string& group = item["include-group"].scalar; !group.empty()) {
      dependencies.push_back({ManifestLine::Group{normalize_name(group)}, origin});
    } else if (item.kind != Node::Kind::scalar) {
      dependencies.push_back({ManifestLine::Skipped{Problem::Kind::failure, "is not a requirement"}, origin});
    } else {
      append(dependencies, dependencies_on_line(item.scalar, origin));
    }
  }
  return dependencies;
}

Manifest pyproject_manifest(const Node& document, const Log& file) {
  const Node& project = document["project"];
  const Node& tool = document["tool"];
  const auto dynamic = [&](std::string_view field) -> std::optional<Origin> {
    const auto& fields = project["dynamic"].children;
    const auto found = std::ranges::find(fields, field, &Node::scalar);
    if (found == fields.end() || !project[field].key.empty()) return std::nullopt;
    return origin_in(file, *found);
  };
  Manifest manifest{.file = file.name,
                    .name = normalize_name(project["name"].scalar),
                    .python = project["requires-python"].scalar,
                    .python_origin = origin_in(file, project["requires-python"]),
                    .dynamic = dynamic("dependencies"),
                    .computed_extras = dynamic("optional-dependencies")};
  if (!project.children.empty() && !manifest.dynamic)
    manifest.required = dependency_list(project["dependencies"], file);
  if (!project.children.empty() && !manifest.computed_extras)
    add_lists(project["optional-dependencies"], file, manifest.extras.emplace());
  if (const Node& flit = tool["flit"]["metadata"]; !flit.children.empty()) {
    manifest.required = dependency_list(flit["requires"], file);
    add_lists(flit["requires-extra"], file, manifest.extras.emplace());
  }
  add_dynamic_files(tool, file, manifest);
  add_versioned_lists(tool["hatch"]["metadata"]["hooks"]["uv-dynamic-versioning"], file, manifest);
  add_lists(document["dependency-groups"], file, manifest.groups);
  add_lists(tool["pdm"]["dev-dependencies"], file, manifest.groups);
  add_poetry_tables(tool["poetry"], file, manifest);
  add_uv_tables(tool["uv"], file, manifest);
  append(manifest.uv.overrides, specifier_table(tool["pdm"]["resolution"]["overrides"], file));
  manifest.is_resolved_whole = std::ranges::any_of(
      Views{"uv", "poetry", "pdm"}, [&](std::string_view name) { return !tool[name].key.empty(); });
  return manifest;
}

}  // namespace tensordoctor
