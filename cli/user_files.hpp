#pragma once

#include <functional>
#include <string>

#include "base/node.hpp"
#include "base/result.hpp"

namespace tensordoctor {

// Where we keep a kind of file for this user, such as "packs". Empty if there is no home.
std::string data_folder(const std::string& kind);

// Makes that folder, for this user's eyes alone.
Result<std::string> make_data_folder(const std::string& kind);

// Hands the document to `read`, and words what that throws with the file, line and column.
Result<void> read_toml_file(const std::string& path, const std::function<void(const Node&)>& read);

// Throws SourceError if a configuration's "version" is one that we do not know.
void check_config_version(const Node& table);

// A path as a configuration file means it: from that file's folder.
std::string path_beside(const std::string& file, const std::string& path);

// What only the user may choose, since it runs programs or grants trust. A project's files cannot.
struct UserConfig {
  std::string path;
  Strings probes;
  std::string rules_url;
  std::string rules_key;
};

Result<UserConfig> read_user_config();

}  // namespace tensordoctor
