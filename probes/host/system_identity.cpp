#include "probes/host/system_identity.hpp"

namespace tensordoctor {

std::string SystemIdentity::path_setting(const std::string& name) const {
  return is_windows() ? replace_all(replace_all(setting(name), "\\", "/"), "\"", "") : setting(name);
}

Strings SystemIdentity::path_list(const std::string& name) const {
  const std::string text = path_setting(name);
  const Views entries = text.empty() ? Views{} : split(text, is_windows() ? ';' : ':');
  return {entries.begin(), entries.end()};
}

std::string SystemIdentity::short_path(const std::string& path) const {
  const std::string slashed = replace_all(path, "\\", "/");
  std::string_view rest = is_windows() ? slashed : path;
  if (!consume(rest, working_folder() + "/")) consume(rest, "./");
  return std::string(rest);
}

}  // namespace tensordoctor
