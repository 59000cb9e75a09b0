#include "probes/installers/managed_project.hpp"

#include <sodium.h>

#include <array>

#include "base/encoding.hpp"
#include "base/enum_names.hpp"
#include "base/pattern.hpp"
#include "base/toml.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

std::optional<Node> parsed_toml(const std::string& bytes) {
  try {
    return parse_toml(decode_text(bytes).value_or(""));
  } catch (const SourceError&) {
    return std::nullopt;
  }
}

// Poetry names an environment in its cache after a hash of the project's folder
// (EnvManager.generate_env_name).
bool is_poetry_environment_of(const Host& host, const std::string& prefix, const std::string& folder) {
  constexpr std::size_t length = 8;
  std::string path = host.resolved(folder);
  if (host.is_windows()) path = lower(replace_all(path, "/", "\\"));
  const std::vector<unsigned char> bytes(path.begin(), path.end());
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
  std::array<char, sodium_base64_ENCODED_LEN(crypto_hash_sha256_BYTES, sodium_base64_VARIANT_URLSAFE)> text{};
  sodium_bin2base64(text.data(), text.size(), hash.data(), hash.size(), sodium_base64_VARIANT_URLSAFE);
  return contains(file_name(prefix), "-" + std::string(text.data(), length) + "-py");
}

std::vector<const Node*> dependency_lists(const Node& settings) {
  const Node& poetry = settings["tool"]["poetry"];
  std::vector lists{&settings["project"]["dependencies"], &poetry["dependencies"],
                    &settings["tool"]["uv"]["dev-dependencies"], &settings["pypi-dependencies"],
                    &settings["tool"]["pixi"]["pypi-dependencies"]};
  for (const Node* groups : {&settings["project"]["optional-dependencies"], &settings["dependency-groups"]}) {
    for (const auto& group : groups->children) lists.push_back(&group);
  }
  for (const auto& group : poetry["group"].children) lists.push_back(&group["dependencies"]);
  return lists;
}

std::optional<ManagedProject> project_of_tool(const Host& host, const std::string& folder,
                                              ManagedProject::Tool tool) {
  ManagedProject project{tool, folder};
  if (tool == ManagedProject::Tool::pixi && host.exists(folder + "/pixi.toml"))
    project.manifest_name = "pixi.toml";
  if (!host.exists(project.manifest()) || !host.exists(project.lock())) return std::nullopt;
  project.settings = read_toml(host, project.manifest()).value_or(Node{});
  return project;
}

bool is_environment_of(const Host& host, const std::string& prefix, const std::string& folder,
                       ManagedProject::Tool tool) {
  const bool is_usual = prefix == folder + "/.venv";
  switch (tool) {
    case ManagedProject::Tool::uv: {
      const std::string chosen = host.path_setting("UV_PROJECT_ENVIRONMENT");
      return is_usual || (!chosen.empty() && absolute_path(folder, chosen) == prefix);
    }
    case ManagedProject::Tool::poetry:
      return is_usual || is_poetry_environment_of(host, prefix, folder);
    case ManagedProject::Tool::pdm:
      return parent_path(prefix) == folder || host.text_of(folder + "/.pdm-python").starts_with(prefix + "/");
    case ManagedProject::Tool::pixi:
      break;
  }
  return parent_path(prefix) == folder + "/.pixi/envs";
}

constexpr std::array project_tools{ManagedProject::Tool::uv, ManagedProject::Tool::poetry,
                                   ManagedProject::Tool::pdm, ManagedProject::Tool::pixi};

// It gives conda's packages by the names of their files.
ByName<std::set<std::string>> versions_in_pixi_lock(const std::string& text) {
  static const Pattern entry(
      R"((?m)^- (?:conda: \S*/([^/\s]+)-([^-/\s]+)-[^-/\s]+|pypi: .*\n  name: (\S+)\s+version: '?([^'\s]+)))");
  ByName<std::set<std::string>> versions;
  for (const Views& found : entry.match_all(text)) {
    const std::size_t group = found[1].empty() ? 3 : 1;
    versions[normalize_name(found[group])].emplace(found[group + 1]);
  }
  return versions;
}

// PDM merges its sources, as pip does. The one named pypi replaces the default.
Strings pdm_index_options(const Node& sources) {
  Strings options;
  for (const auto& source : sources.children) {
    const char* option = source["name"].scalar == "pypi" ? "--index-url=" : "--extra-index-url=";
    if (!source["url"].scalar.empty())
      options.push_back((source["type"].scalar == "find_links" ? "--find-links=" : option) +
                        source["url"].scalar);
  }
  return options;
}

Strings pixi_index_options(const Node& table) {
  Strings options;
  if (!table["index-url"].scalar.empty()) options.push_back("--index-url=" + table["index-url"].scalar);
  for (const auto& url : table["extra-index-urls"].children)
    options.push_back("--extra-index-url=" + url.scalar);
  return options;
}

}  // namespace

std::optional<Node> read_toml(const Host& host, const std::string& path) {
  const auto bytes = host.read_file(path);
  return bytes ? parsed_toml(*bytes) : std::nullopt;
}

ByName<std::set<std::string>> locked_versions(const std::string& text) {
  if (text.starts_with("version:")) return versions_in_pixi_lock(text);
  ByName<std::set<std::string>> versions;
  const Node lock = parsed_toml(text).value_or(Node{});
  for (const auto& entry : lock["package"].children)
    versions[normalize_name(entry["name"].scalar)].insert(entry["version"].scalar);
  return versions;
}

bool belongs_to(const Host& host, const std::string& prefix, const std::string& folder) {
  return has(folders_upward(host.resolved(prefix)), host.resolved(folder)) ||
         is_poetry_environment_of(host, prefix, folder);
}

std::optional<ManagedProject> find_project(const Host& host, const Snapshot& snapshot) {
  const std::string prefix = snapshot.value(fact::python_prefix);
  for (const auto& start : {parent_path(prefix), host.working_folder()}) {
    for (const auto& folder : folders_upward(start)) {
      for (const auto tool : project_tools) {
        if (!is_environment_of(host, prefix, folder, tool)) continue;
        auto project = project_of_tool(host, folder, tool);
        if (!project) continue;
        project->is_only_claimant = parent_path(prefix) != folder && !belongs_to(host, prefix, folder);
        return project;
      }
    }
  }
  return std::nullopt;
}

std::optional<ManagedProject> managed_project_in(const Host& host, const std::string& folder) {
  for (const auto tool : project_tools) {
    if (auto project = project_of_tool(host, folder, tool)) return project;
  }
  return std::nullopt;
}

std::string ManagedProject::program() const { return std::string(name_of(tool)); }

Strings ManagedProject::member_folders(const Host& host) const {
  if (tool != Tool::uv || settings["tool"]["uv"]["workspace"].key.empty()) return {};
  Strings folders;
  const Node locked = read_toml(host, lock()).value_or(Node{});
  for (const auto& package : locked["package"].children) {
    for (const char* kind : {"editable", "virtual"}) {
      const std::string& path = package["source"][kind].scalar;
      if (!path.empty()) folders.push_back(absolute_path(folder, path));
    }
  }
  return folders;
}

Strings ManagedProject::sourced_packages() const {
  Strings names;
  for (const auto& entry : settings["tool"]["uv"]["sources"].children)
    names.push_back(normalize_name(entry.key));
  for (const Node* list : dependency_lists(settings)) {
    for (const auto& entry : list->children) {
      const auto requirement = Requirement::parse(entry.scalar);
      if (entry.key.empty() && requirement && !requirement->url.empty()) names.push_back(requirement->name);
      for (const Node* choice : entry.one_or_more()) {
        for (const char* key : {"source", "index", "git", "url", "path"}) {
          if (!(*choice)[key].key.empty()) add_once(names, normalize_name(entry.key));
        }
      }
    }
  }
  return names;
}

Result<Strings> ManagedProject::index_options() const {
  if (is_only_claimant) return Strings{};
  if (tool == Tool::pdm) return pdm_index_options(settings["tool"]["pdm"]["source"]);
  if (tool == Tool::pixi)
    return pixi_index_options(
        (manifest_name == "pixi.toml" ? settings : settings["tool"]["pixi"])["pypi-options"]);
  std::vector<const Node*> searched;
  for (const auto& source : settings["tool"]["poetry"]["source"].children) {
    // Poetry turns to a supplemental source only for what the others lack.
    if (tool == Tool::poetry && !has(Views{"explicit", "supplemental"}, source["priority"].scalar))
      searched.push_back(&source);
  }
  const auto is_default = [](const Node* source) { return (*source)["url"].scalar.empty(); };
  if (std::all_of(searched.begin(), searched.end(), is_default)) return Strings{};
  if (searched.size() == 1 && has(Views{"", "primary"}, (*searched.front())["priority"].scalar))
    return Strings{"--index-url=" + (*searched.front())["url"].scalar};
  return failure("only Poetry can search this project's sources in their order, so use 'poetry add'");
}

}  // namespace tensordoctor
