#include "probes/imports/project.hpp"

#include "probes/host/path.hpp"
#include "probes/imports/limits.hpp"

namespace tensordoctor::python {
namespace {

class ProjectFinder {
 public:
  ProjectFinder(const FileSystem& file_system, const Table& words)
      : file_system_(file_system),
        skipped_(cell_items(words.row("skipped-folders"), "words")),
        side_(cell_items(words.row("side-folders"), "words")) {}

  Project find(const Strings& paths) {
    for (const auto& path : paths) {
      root_ = file_system_.is_folder(path) ? path : parent_path(path);
      if (root_ == path) {
        walk(path, false);
        continue;
      }
      add_file(path, false, true);
      for (const auto& name : file_system_.names_in(root_)) project_.names.emplace(cut(name, ".").first);
    }
    std::stable_partition(project_.files.begin(), project_.files.end(),
                          [](const OwnFile& file) { return file.is_entry; });
    return std::move(project_);
  }

 private:
  void add_file(const std::string& path, bool is_side, bool is_named) {
    OwnFile file{.path = path, .is_named = is_named};
    const std::string folder = parent_path(path);
    std::string base = folder;
    for (; file_system_.exists(base + "/__init__.py") && parent_path(base) != base; base = parent_path(base))
      file.package = file_name(base) + (file.package.empty() ? "" : ".") + file.package;
    // A module of a package is imported from above, where its siblings hide nothing.
    for (const auto& each : {is_named ? folder : base, base, root_, root_ + "/src"})
      add_once(file.folders, each);
    const std::string name = file_name(path);
    const bool is_top = !contains(file.package, ".") && (name == "__init__.py" || name == "__main__.py");
    const bool is_test = name.starts_with("test_") || name.ends_with("_test.py") || has(side_, name);
    file.is_entry =
        is_named || (!is_side && !is_test && (is_top || folder == root_ || folder == root_ + "/src"));
    if (file.is_entry && !is_named && !file.package.empty()) file.is_entry = is_top;
    project_.files.push_back(std::move(file));
  }

  void walk(const std::string& folder, bool is_side) {
    constexpr std::size_t most_folders = 10 * most_project_files;
    const auto names = file_system_.list_folder(folder);
    if (!names) return project_.unreadable_folders.push_back(folder);
    if (folder != root_ && (has(*names, "pyvenv.cfg") || has(*names, "conda-meta"))) return;
    for (const auto& name : *names) {
      project_.is_too_large =
          project_.is_too_large || project_.files.size() > most_project_files || folders_ > most_folders;
      if (project_.is_too_large) return;
      const auto [stem, ending] = cut(name, ".");
      const std::string path = join_path(folder, name);
      if (name.starts_with('.') || has(skipped_, name)) continue;
      if (name.ends_with(".py") || name.ends_with(".ipynb")) {
        add_file(path, is_side, false);
      } else if (ending.empty() && !file_system_.read_link(path) && file_system_.is_folder(path)) {
        ++folders_;
        walk(path, is_side || has(side_, name));
      }
      if (ending.empty() || has(std::array{"py", "pyx", "proto"}, ending) || ending.ends_with("so") ||
          ending.ends_with("pyd"))
        project_.names.emplace(stem);
    }
  }

  const FileSystem& file_system_;
  Views skipped_;
  Views side_;
  std::string root_;
  std::size_t folders_ = 0;
  Project project_;
};

}  // namespace

Project find_project(const FileSystem& file_system, const Strings& paths, const Table& words) {
  return ProjectFinder(file_system, words).find(paths);
}

}  // namespace tensordoctor::python
