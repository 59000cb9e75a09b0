// conda's environment.yml.

#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

ManifestLine conda_dependency(const Node& item, const Log& file) {
  if (const auto spec = MatchSpec::parse(item.scalar)) return {*spec, origin_in(file, item)};
  return {ManifestLine::Skipped{Problem::Kind::failure, "was not understood"}, origin_in(file, item)};
}

}  // namespace

std::optional<Manifest> environment_yml_manifest(const Node& document, const Log& file,
                                                 const std::string& conda_platform) {
  if (document["dependencies"].kind != Node::Kind::list) return std::nullopt;
  const std::string system(cut(conda_platform, "-").first);
  ManifestLines all;
  for (const auto& item : document["dependencies"].children) {
    if (!item.scalar.empty()) all.push_back(conda_dependency(item, file));
    for (const auto& entry : item.children) {
      if (entry.key == "pip") {
        // conda gives these lines to pip as a requirements file.
        for (const Node* line : entry.one_or_more())
          append(all, dependencies_on_line(line->scalar, origin_in(file, *line)));
      } else if (!entry.key.starts_with("sel(")) {
        all.push_back(
            {ManifestLine::Skipped{Problem::Kind::failure, "was not understood"}, origin_in(file, item)});
      } else if (entry.key == "sel(" + system + ")" || (entry.key == "sel(unix)" && system != "win")) {
        // micromamba's way to name a package for one system.
        all.push_back(conda_dependency(entry, file));
      }
    }
  }
  return Manifest{.file = file.name, .required = std::move(all)};
}

}  // namespace tensordoctor
