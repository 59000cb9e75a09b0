// The tables under [tool.uv], and the metadata of a script (PEP 723), which may hold them too.

#include "base/toml.hpp"
#include "probes/imports/syntax/parse.hpp"
#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

Strings texts_in(const Node& list) {
  Strings texts;
  for (const auto& item : list.children) texts.push_back(item.scalar);
  return texts;
}

std::string extra_or_group(const Node& table) {
  return normalize_name(table["extra"].scalar + table["group"].scalar);
}

PackageSource uv_source(const Node& table) {
  const std::string& git = table["git"].scalar;
  return {.location = git.empty() ? table["url"].scalar + table["path"].scalar : "git+" + git,
          .is_member = table["workspace"].scalar == "true",
          .marker = Marker::parse(table["marker"].scalar),
          .only_for = extra_or_group(table)};
}

// The TOML in the comment that opens with "# /// script", with every line at its number.
std::optional<std::string> script_metadata(std::string_view source) {
  const Views lines = split_lines(source);
  const auto opening = std::ranges::find(lines, "# /// script", trim_end);
  if (opening == lines.end()) return std::nullopt;
  const auto skipped = static_cast<std::size_t>(opening - lines.begin()) + 1;
  std::string text(skipped, '\n');
  // The last closing line counts, since a string may hold one.
  std::optional<std::size_t> end;
  for (auto next = opening + 1; next != lines.end() && next->starts_with('#'); ++next) {
    std::string_view line = trim_end(next->substr(1));
    consume(line, " ");
    if (line == "///") end = text.size();
    text.append(line).append("\n");
  }
  if (!end)
    throw SourceError({static_cast<int>(skipped), 1}, 1, "no line '# ///' closes the script's metadata");
  return text.substr(0, *end);
}

}  // namespace

void add_uv_tables(const Node& uv, const Log& file, Manifest& manifest) {
  UvSettings& settings = manifest.uv;
  if (const Node& dev = uv["dev-dependencies"]; !dev.key.empty())
    append(manifest.groups["dev"], dependency_list(dev, file));
  settings.constraints = dependency_list(uv["constraint-dependencies"], file);
  settings.overrides = dependency_list(uv["override-dependencies"], file);
  // To exclude a package is to override it with a marker that never holds.
  for (const auto& name : uv["exclude-dependencies"].children)
    append(settings.overrides,
           dependencies_on_line(name.scalar + "; os_name == 'never'", origin_in(file, name)));
  for (const auto& entry : uv["sources"].children) {
    for (const Node* source : entry.one_or_more())
      settings.sources[normalize_name(entry.key)].push_back(uv_source(*source));
  }
  for (const auto& conflict : uv["conflicts"].children) {
    Way& rivals = settings.conflicts.emplace_back();
    for (const auto& item : conflict.children) {
      const std::string package = normalize_name(item["package"].scalar);
      const auto kind = item["extra"].key.empty() ? Choice::Kind::group : Choice::Kind::extra;
      if (package.empty() || package == manifest.name) rivals.insert({kind, extra_or_group(item)});
    }
  }
  if (const Node& environments = uv["environments"]; !environments.key.empty()) {
    for (const Node* marker : environments.one_or_more()) settings.environments.push_back(marker->scalar);
  }
  settings.members = texts_in(uv["workspace"]["members"]);
  settings.excluded_members = texts_in(uv["workspace"]["exclude"]);
}

std::optional<Manifest> script_manifest(const Log& file) {
  // A bug report may quote a script.
  if (!contains(file.text, "# /// script") ||
      (!file.name.ends_with(".py") && !python::parse_module(python::normalize_source(file.text))))
    return std::nullopt;
  const auto text = script_metadata(file.text);
  if (!text) return std::nullopt;
  const Node document = parse_toml(*text);
  Manifest manifest{.file = file.name,
                    .python = document["requires-python"].scalar,
                    .python_origin = origin_in(file, document["requires-python"]),
                    .required = dependency_list(document["dependencies"], file),
                    .extras = ByName<ManifestLines>{}};
  add_uv_tables(document["tool"]["uv"], file, manifest);
  return manifest;
}

}  // namespace tensordoctor
