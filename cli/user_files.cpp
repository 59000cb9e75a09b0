#include "cli/user_files.hpp"

#include "base/encoding.hpp"
#include "base/file_path.hpp"
#include "base/toml.hpp"
#include "base/yaml.hpp"
#include "pipeline/remote.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

// As the XDG Base Directory specification has it, a relative path is ignored.
std::string own_folder(const char* variable, const char* on_windows, const char* under_home) {
  const auto host = real_host();
  for (const auto& root :
       {host->path_setting(variable), host->is_windows() ? host->path_setting(on_windows) : ""}) {
    if (is_absolute_path(root)) return join_path(root, "tensordoctor");
  }
  const std::string home = host->home();
  return home.empty() ? "" : join_path(join_path(home, under_home), "tensordoctor");
}

}  // namespace

std::string data_folder(const std::string& kind) {
  const std::string root = own_folder("XDG_DATA_HOME", "LOCALAPPDATA", ".local/share");
  return root.empty() ? "" : join_path(root, kind);
}

Result<std::string> make_data_folder(const std::string& kind) {
  std::string folder = data_folder(kind);
  if (folder.empty()) return failure("there is no data folder, since neither HOME nor XDG_DATA_HOME is set");
  std::error_code error;
  if (std::filesystem::create_directories(as_path(folder), error))
    std::filesystem::permissions(as_path(folder), std::filesystem::perms::owner_all, error);
  if (error) return failure("cannot make " + folder + ": " + error.message());
  return folder;
}

Result<void> read_toml_file(const std::string& path, const std::function<void(const Node&)>& read) {
  const auto text = real_host()->read_text(path);
  if (!text) return failure(printable(path) + ": error: " + text.error());
  try {
    read(parse_toml(*text));
    return {};
  } catch (const SourceError& error) {
    return failure(format_source_error(error, path, *text));
  }
}

void check_config_version(const Node& table) {
  if (const Node* version = table.find("version"); version != nullptr && version->scalar != "1")
    version->reject("this tensordoctor knows only version 1 of the configuration");
}

std::string path_beside(const std::string& file, const std::string& path) {
  if (path.starts_with("~/")) return real_host()->home() + path.substr(1);
  return absolute_path(parent_path(file), path);
}

Result<UserConfig> read_user_config() {
  const std::string folder = own_folder("XDG_CONFIG_HOME", "APPDATA", ".config");
  UserConfig config{join_path(folder.empty() ? "~/.config/tensordoctor" : folder, "config.toml")};
  if (folder.empty() || !real_host()->exists(config.path)) return config;
  const auto read = [&](const Node& table) {
    check_config_version(table);
    table.allow_keys({"version", "probes", "rules-url", "rules-key"});
    if (const Node* probes = table.find("probes")) {
      for (const Node* probe : probes->one_or_more())
        config.probes.push_back(path_beside(config.path, probe->text()));
    }
    config.rules_url = table.text_at("rules-url");
    if (!config.rules_url.empty() && !is_url(config.rules_url))
      config.rules_url = path_beside(config.path, config.rules_url);
    config.rules_key = table.text_at("rules-key");
    if (!config.rules_key.empty() && real_host()->exists(path_beside(config.path, config.rules_key)))
      config.rules_key = path_beside(config.path, config.rules_key);
  };
  return read_toml_file(config.path, read).map([&] { return config; });
}

}  // namespace tensordoctor
