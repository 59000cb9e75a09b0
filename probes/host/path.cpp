#include "probes/host/path.hpp"

#include "base/file_path.hpp"

namespace tensordoctor {

bool is_absolute_path(std::string_view path) {
  const bool has_drive = path.size() > 2 && is_letter(path[0]) && path[1] == ':';
  return path.starts_with('/') || path.starts_with(R"(\\)") ||
         (has_drive && names_a_folder(path.substr(2, 1)));
}

std::string join_path(std::string_view folder, std::string_view name) {
  if (folder.empty() || is_absolute_path(name)) return std::string(name);
  std::string path;
  path.reserve(folder.size() + 1 + name.size());
  path.append(folder).append(folder.ends_with('/') ? "" : "/").append(name);
  return path;
}

std::string absolute_path(std::string_view base, std::string_view path) {
  const std::string joined = join_path(base, path);
  std::string result = as_path(joined).lexically_normal().generic_string();
#ifdef _WIN32
  // libstdc++ folds the two slashes of a network path into one.
  if ((joined.starts_with("//") || joined.starts_with(R"(\\)")) && !result.starts_with("//"))
    result.insert(0, "/");
#endif
  if (result.size() > 1 && result.ends_with('/') && !result.ends_with(":/")) result.pop_back();
  return result;
}

std::string parent_path(std::string_view path) { return as_path(path).parent_path().string(); }

std::string file_name(std::string_view path) { return as_path(path).filename().string(); }

std::string program_name(std::string_view path) {
  const std::string name = file_name(path);
  return lower(name).ends_with(".exe") ? name.substr(0, name.rfind('.')) : name;
}

Strings folders_upward(std::string folder) {
  Strings folders;
  for (; !folder.empty() && !has(folders, folder); folder = parent_path(folder)) folders.push_back(folder);
  return folders;
}

}  // namespace tensordoctor
