// pixi.toml, and the same tables under [tool.pixi].

#include "probes/readers/manifest/manifest.hpp"

namespace tensordoctor {
namespace {

ManifestLine pixi_conda_dependency(const Node& entry, const Log& file) {
  std::string version = entry.scalar + entry["version"].scalar;
  // pixi has read a bare "1.2" both as that release and as the series, which holds it.
  if (Version::parse(version)) version += ".*";
  auto spec = MatchSpec::parse(entry["url"].key.empty() ? entry.key + " " + version : entry["url"].scalar);
  if (!spec)
    return {ManifestLine::Skipped{Problem::Kind::failure, "was not understood"}, origin_in(file, entry)};
  if (spec->build.empty()) spec->build = entry["build"].scalar;
  return {*spec, origin_in(file, entry)};
}

class PixiTables {
 public:
  PixiTables(const Node& pixi, const Log& file, const std::string& platform, const Manifest& manifest)
      : pixi_(pixi), file_(file), platform_(platform), manifest_(manifest) {}

  // Nothing if one of its features is not for this platform.
  [[nodiscard]] std::optional<ManifestLines> environment(const Node& definition) const {
    ManifestLines all;
    if (definition["no-default-feature"].scalar != "true") {
      all = manifest_.required.value_or(ManifestLines{});
      append(all, feature(pixi_));
    }
    for (const auto& name :
         (definition.kind == Node::Kind::list ? definition : definition["features"]).children) {
      const Node& tables = pixi_["feature"][name.scalar];
      if (!is_for_platform(tables["platforms"])) return std::nullopt;
      append(all, feature(tables));
      // In a pyproject.toml, each extra and group is a feature too.
      const std::string key = normalize_name(name.scalar);
      if (manifest_.extras && manifest_.extras->contains(key)) append(all, manifest_.extras->at(key));
      if (manifest_.groups.contains(key)) append(all, manifest_.groups.at(key));
    }
    return all;
  }

 private:
  [[nodiscard]] bool is_for_platform(const Node& platforms) const {
    const auto is_ours = [&](const Node& name) {
      return name.scalar == platform_ ||
             std::ranges::any_of(pixi_["workspace"]["platforms"].children, [&](const Node& named) {
               return named["name"].scalar == name.scalar && named["platform"].scalar == platform_;
             });
    };
    return platforms.children.empty() || std::ranges::any_of(platforms.children, is_ours);
  }

  // An entry for a narrower target replaces that for a wider one.
  [[nodiscard]] Node table_for_platform(const Node& tables, std::string_view name) const {
    const std::string_view system = cut(platform_, "-").first;
    const Node& targets = tables["target"];
    Node merged{.kind = Node::Kind::map};
    for (const Node* scope :
         {&targets[platform_], &targets[system], &targets[system == "win" ? system : "unix"], &tables}) {
      for (const auto& entry : (*scope)[name].children) {
        if (merged.find(entry.key) == nullptr) merged.children.push_back(entry);
      }
    }
    return merged;
  }

  [[nodiscard]] ManifestLines feature(const Node& tables) const {
    ManifestLines all = specifier_table(table_for_platform(tables, "pypi-dependencies"), file_);
    const Node conda = table_for_platform(tables, "dependencies");
    for (const auto& entry : conda.children) all.push_back(pixi_conda_dependency(entry, file_));
    return all;
  }

  const Node& pixi_;
  const Log& file_;
  const std::string& platform_;
  const Manifest& manifest_;
};

}  // namespace

void add_pixi_tables(const Node& pixi, const Log& file, const std::string& conda_platform,
                     Manifest& manifest) {
  if (pixi["workspace"]["channels"].key.empty() && pixi["project"]["channels"].key.empty()) return;
  const PixiTables reader(pixi, file, conda_platform, manifest);
  const auto add = [&](const std::string& name, const Node& definition) {
    if (auto found = reader.environment(definition))
      manifest.environments[normalize_name(name)] = std::move(*found);
  };
  add("default", pixi["environments"]["default"]);
  for (const auto& definition : pixi["environments"].children) add(definition.key, definition);
}

}  // namespace tensordoctor
