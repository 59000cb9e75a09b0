// conda's environment.yml.

#include "base/pattern.hpp"
#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

ManifestLine conda_dependency(const Node& item, const Log& file) {
  if (const auto spec = MatchSpec::parse(item.scalar)) return {*spec, origin_in(file, item)};
  return {ManifestLine::Skipped{Problem::Kind::failure, "was not understood"}, origin_in(file, item)};
}

bool selects(std::string_view selector, const std::string& system) {
  return selector.starts_with(system) || (selector == "unix" && system != "win");
}

// conda-lock's way to name a package for one system is a comment such as "# [win]".
bool is_for_another_system(const Node& item, const Views& lines, const std::string& system) {
  static const Pattern selector(R"(#\s*\[((?:linux|osx|win)(?:64)?|unix)\])", "#");
  const auto index = static_cast<std::size_t>(item.position.line) - 1;
  const Views found = index < lines.size() ? selector.match(lines[index]) : Views{};
  return !found.empty() && !selects(found[1], system);
}

}  // namespace

std::optional<Manifest> environment_yml_manifest(const Node& document, const Log& file,
                                                 const std::string& conda_platform) {
  if (document["dependencies"].kind != Node::Kind::list) return std::nullopt;
  const std::string system(cut(conda_platform, "-").first);
  const Views lines = split_lines(file.text);
  ManifestLines all;
  for (const auto& item : document["dependencies"].children) {
    if (is_for_another_system(item, lines, system)) continue;
    if (!item.scalar.empty()) all.push_back(conda_dependency(item, file));
    for (const auto& entry : item.children) {
      if (entry.key == "pip") {
        // conda gives these lines to pip as a requirements file.
        for (const Node* line : entry.one_or_more()) {
          if (!is_for_another_system(*line, lines, system))
            append(all, dependencies_on_line(line->scalar, origin_in(file, *line)));
        }
      } else if (!entry.key.starts_with("sel(")) {
        all.push_back(
            {ManifestLine::Skipped{Problem::Kind::failure, "was not understood"}, origin_in(file, item)});
      } else if (selects(trim(cut(entry.key, "(").second, ")"), system)) {
        // micromamba's way to name a package for one system.
        all.push_back(conda_dependency(entry, file));
      }
    }
  }
  return Manifest{.file = file.name, .required = std::move(all)};
}

}  // namespace tensordoctor
