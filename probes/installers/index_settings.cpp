#include "probes/installers/index_settings.hpp"

#include "base/encoding.hpp"
#include "base/pattern.hpp"
#include "facts/snapshot.hpp"
#include "probes/host/path.hpp"
#include "probes/installers/managed_project.hpp"

namespace tensordoctor {
namespace {

// pip and uv take the same words.
bool is_switched_on(std::string_view value) {
  return has(Views{"y", "yes", "t", "true", "on", "1"}, lower(value));
}

std::string user_config_folder(const Host& host) {
  if (host.is_windows()) return host.path_setting("APPDATA");
  const std::string chosen = host.path_setting("XDG_CONFIG_HOME");
  return chosen.empty() ? host.home() + "/.config" : chosen;
}

Strings system_config_folders(const Host& host) {
  if (host.is_windows()) return {host.path_setting("PROGRAMDATA")};
  const Strings chosen = host.path_list("XDG_CONFIG_DIRS");
  return chosen.empty() ? Strings{"/etc/xdg"} : chosen;
}

// In the order of pip/_internal/configuration.py: each overrides those before it.
Strings pip_config_files(const Host& host, const std::string& prefix) {
  const std::string named = host.path_setting("PIP_CONFIG_FILE");
  if (named == "/dev/null" || named == "nul") return {};
  const std::string name = host.is_windows() ? "/pip.ini" : "/pip.conf";
  Strings folders;
  for (const auto& folder : system_config_folders(host)) folders.push_back(folder + "/pip");
  folders.insert(folders.end(), {"/etc", "/Library/Application Support/pip"});
  if (named.empty() || !host.exists(named)) {
    folders.insert(folders.end(),
                   {host.home() + (host.is_windows() ? "/pip" : "/.pip"), user_config_folder(host) + "/pip",
                    host.home() + "/Library/Application Support/pip"});
  }
  folders.push_back(prefix);
  Strings paths;
  for (const auto& folder : folders) paths.push_back(folder + name);
  paths.push_back(named);
  return paths;
}

// By "section.key". An indented line continues the value before it.
void read_ini(std::string_view text, ByName<std::string>& values) {
  std::string section;
  std::string* value = nullptr;
  for (const auto line : split_lines(text)) {
    const auto bare = trim(line);
    const auto separator = bare.find_first_of("=:");
    if (bare.empty() || bare.starts_with('#') || bare.starts_with(';')) continue;
    if (value != nullptr && is_space(line.front())) {
      value->append(" ").append(bare);
    } else if (bare.starts_with('[')) {
      section = trim(bare, "[]");
      value = nullptr;
    } else if (separator != std::string_view::npos) {
      value = &values[section + "." + replace_all(lower(trim(bare.substr(0, separator))), "_", "-")];
      *value = trim(bare.substr(separator + 1));
    }
  }
}

}  // namespace

Strings pip_index_options(const Host& host, const std::string& prefix) {
  ByName<std::string> values;
  for (const auto& path : pip_config_files(host, prefix)) read_ini(host.read_text(path).value_or(""), values);
  Strings options;
  for (const auto& [key, variable] : {std::pair<std::string, const char*>{"no-index", "PIP_NO_INDEX"},
                                      {"index-url", "PIP_INDEX_URL"},
                                      {"extra-index-url", "PIP_EXTRA_INDEX_URL"},
                                      {"find-links", "PIP_FIND_LINKS"}}) {
    std::string value = host.setting(variable);
    if (value.empty()) value = values["install." + key];
    if (value.empty()) value = values["global." + key];
    if (key == "no-index") {
      if (is_switched_on(value)) options.push_back("--" + key);
      continue;
    }
    for (const auto word : split_words(value)) {
      const std::string path =
          word.starts_with("~/") ? host.home() + std::string(word.substr(1)) : std::string(word);
      const std::string place = contains(word, "://") ? path : absolute_path(host.working_folder(), path);
      // pip passes over a folder that is not there, and uv would stop.
      if (key != "find-links" || contains(word, "://") || host.exists(place))
        options.push_back(std::string("--").append(key).append("=").append(place));
    }
  }
  return options;
}

std::string uv_project_settings(const Host& host, const std::string& folder) {
  if (!host.setting("UV_CONFIG_FILE").empty() || is_switched_on(host.setting("UV_NO_CONFIG"))) return "";
  for (const auto& place : folders_upward(host.resolved(folder))) {
    if (std::string own = join_path(place, "uv.toml"); host.exists(own)) return own;
    std::string shared = join_path(place, "pyproject.toml");
    // uv may understand a file that we cannot parse.
    const auto document = read_toml(host, shared);
    if (document ? !(*document)["tool"]["uv"].key.empty() : host.exists(shared)) return shared;
  }
  return "";
}

bool names_uv_index(const Host& host, const std::string& path) {
  const auto document = read_toml(host, path);
  if (!document) return false;
  const Node& settings = file_name(path) == "pyproject.toml" ? (*document)["tool"]["uv"] : *document;
  for (const Node* table : {&settings, &settings["pip"]}) {
    for (const char* key : {"index", "index-url", "extra-index-url", "find-links", "no-index"}) {
      if (!(*table)[key].key.empty()) return true;
    }
  }
  return false;
}

bool user_names_uv_index(const Host& host) {
  for (const char* name :
       {"UV_INDEX", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS"}) {
    if (!host.setting(name).empty()) return true;
  }
  Strings paths{host.path_setting("UV_CONFIG_FILE"), user_config_folder(host) + "/uv/uv.toml",
                "/etc/uv/uv.toml"};
  for (const auto& folder : system_config_folders(host)) paths.push_back(folder + "/uv/uv.toml");
  return std::any_of(paths.begin(), paths.end(),
                     [&](const std::string& path) { return names_uv_index(host, path); });
}

Strings conda_channel_options(const Host& host, const Snapshot& snapshot) {
  // A URL that holds a password or a token stays out of a command, which other users can read.
  static const Pattern url(R"re("url": *"([a-z0-9]+://[^"@\s]+)/[^/"]+/[^/"]+")re");
  ByName<std::size_t> uses;
  for (const auto& [name, record] : snapshot.conda_packages) {
    const std::string text =
        host.text_of(join({record.origin.source + "/" + name, record.version, record.build}, "-") + ".json");
    const Views found = url.match(text);
    if (found.empty() || contains(found[1], "/t/")) return {};
    ++uses["--channel=" + std::string(found[1])];
  }
  Strings options;
  for (const auto& entry : uses) options.push_back(entry.first);
  std::ranges::stable_sort(options, std::greater(),
                           [&](const std::string& option) { return uses.at(option); });
  return options;
}

}  // namespace tensordoctor
