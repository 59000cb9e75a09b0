#include "probes/installers/managed_project.hpp"

#include <sodium.h>

#include <array>

#include "base/encoding.hpp"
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

// One list of a project's dependencies, and the options by which `add` reaches it.
struct DependencyList {
  const Node* entries;
  Strings options;
};

std::vector<DependencyList> dependency_lists(const Node& settings) {
  const Node& poetry = settings["tool"]["poetry"];
  std::vector<DependencyList> lists{{&settings["project"]["dependencies"], {}},
                                    {&poetry["dependencies"], {}},
                                    {&settings["tool"]["uv"]["dev-dependencies"], {"--dev"}}};
  for (const auto& extra : settings["project"]["optional-dependencies"].children)
    lists.push_back({&extra, {"--optional=" + extra.key}});
  for (const auto& group : settings["dependency-groups"].children)
    lists.push_back({&group, {"--group=" + group.key}});
  for (const auto& group : poetry["group"].children)
    lists.push_back({&group["dependencies"], {"--group=" + group.key}});
  return lists;
}

// The requirement that pins the package as this entry declares it. Empty if the entry is another package's.
std::string pin_in_place_of(const Node& entry, const Change& change) {
  if (!entry.key.empty() && normalize_name(entry.key) != change.name) return "";
  const auto declared =
      entry.key.empty() ? Requirement::parse(entry.scalar) : std::optional(Requirement{change.name});
  if (!declared || declared->name != change.name) return "";
  Strings extras = declared->extras;
  for (const auto& extra : entry["extras"].children) extras.push_back(extra.scalar);
  const auto marker = declared->marker ? cut(entry.scalar, ";").second : "";
  return change.name + (extras.empty() ? "" : "[" + join(extras, ",") + "]") + "==" + change.after +
         (marker.empty() ? "" : ";" + std::string(marker));
}

}  // namespace

std::optional<Node> read_toml(const Host& host, const std::string& path) {
  const auto bytes = host.read_file(path);
  return bytes ? parsed_toml(*bytes) : std::nullopt;
}

ByName<std::set<std::string>> locked_versions(const std::string& text) {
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
  Strings folders = folders_upward(host.working_folder());
  std::erase_if(folders,
                [&](const std::string& folder) { return !is_poetry_environment_of(host, prefix, folder); });
  if (file_name(prefix) == ".venv") folders = {parent_path(prefix)};
  for (const auto& folder : folders) {
    for (const auto tool : {ManagedProject::Tool::uv, ManagedProject::Tool::poetry}) {
      ManagedProject project{tool, folder};
      const bool may_be_its = tool == ManagedProject::Tool::poetry || file_name(prefix) == ".venv";
      if (!may_be_its || !host.exists(project.pyproject()) || !host.exists(project.lock())) continue;
      project.settings = read_toml(host, project.pyproject()).value_or(Node{});
      return project;
    }
  }
  return std::nullopt;
}

std::optional<ForeignProject> find_foreign_project(const Host& host, const Snapshot& snapshot) {
  const std::string prefix = snapshot.value(fact::python_prefix);
  if (const auto at = prefix.rfind("/.pixi/envs/"); at != std::string::npos)
    return ForeignProject{"pixi", prefix.substr(0, at)};
  Strings folders = folders_upward(host.working_folder());
  folders.push_back(parent_path(prefix));
  for (const auto& folder : folders) {
    const bool is_its =
        folder == parent_path(prefix) || host.text_of(folder + "/.pdm-python").starts_with(prefix + "/");
    if (is_its && host.exists(folder + "/pdm.lock")) return ForeignProject{"pdm", folder};
  }
  return std::nullopt;
}

Strings ManagedProject::sourced_packages() const {
  Strings names;
  for (const auto& entry : settings["tool"]["uv"]["sources"].children)
    names.push_back(normalize_name(entry.key));
  for (const auto& list : dependency_lists(settings)) {
    for (const auto& entry : list.entries->children) {
      const auto requirement = Requirement::parse(entry.scalar);
      if (entry.key.empty() && requirement && !requirement->url.empty()) names.push_back(requirement->name);
      for (const Node* choice : entry.one_or_more()) {
        for (const char* key : {"source", "git", "url", "path"}) {
          if (!(*choice)[key].key.empty()) add_once(names, normalize_name(entry.key));
        }
      }
    }
  }
  return names;
}

Result<Strings> ManagedProject::index_options() const {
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

std::vector<Step> ManagedProject::steps_to_pin(const Host& host, const std::vector<Change>& pins,
                                               const std::vector<Change>& followers) const {
  const std::string name = tool == Tool::uv ? "uv" : "poetry";
  Step add = tool_at(host.find_program({name}).value_or(name))
                 .with({"add", tool == Tool::uv ? "--no-sync" : "--lock"});
  if (folder != host.working_folder()) add = add.with({"--directory", folder});
  std::map<Strings, Strings> by_list;
  for (const auto& change : pins) {
    bool is_declared = false;
    for (const auto& list : dependency_lists(settings)) {
      for (const auto& entry : list.entries->children) {
        const std::string pin = pin_in_place_of(entry, change);
        if (!pin.empty()) add_once(by_list[list.options], pin);
        is_declared = is_declared || !pin.empty();
      }
    }
    // The root of a uv workspace may have only groups.
    const bool has_only_groups = tool == Tool::uv && settings["project"].children.empty();
    if (!is_declared)
      by_list[has_only_groups ? Strings{"--dev"} : Strings{}].push_back(change.name + "==" + change.after);
  }
  std::vector<Step> steps;
  for (const auto& [options, requirements] : by_list) {
    const bool is_last = steps.size() + 1 == by_list.size();
    Step step = add.with(options);
    // uv locks once, when all the lists agree again.
    if (tool == Tool::uv && !is_last)
      std::replace(step.words.begin(), step.words.end(), std::string("--no-sync"), std::string("--frozen"));
    for (const auto& change : tool == Tool::uv && is_last ? followers : std::vector<Change>{})
      step = step.with({"--upgrade-package", change.name + "==" + change.after});
    steps.push_back(step.with(requirements));
  }
  return steps;
}

}  // namespace tensordoctor
