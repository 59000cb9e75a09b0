#include "pipeline/project_folder.hpp"

#include <fmt/core.h>

#include "base/file_path.hpp"
#include "base/pattern.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

// In the order in which they are reported.
enum class FileKind { lock, manifest, main_requirements, requirements, environment, script, image };

struct UsualName {
  FileKind kind;
  const char* pattern;         // for the path inside the project
  const char* made_from = "";  // the first of these that is there
};

constexpr auto usual_names = std::to_array<UsualName>({
    {FileKind::lock, R"((?:uv|poetry|pdm)\.lock|pylock(?:\.[^./]+)?\.toml)", "pyproject.toml"},
    {FileKind::lock, R"(pixi\.lock)", "pixi.toml pyproject.toml"},
    {FileKind::lock, R"(Pipfile\.lock)", "Pipfile"},
    {FileKind::lock, R"([^/]*conda-lock\.ya?ml)", "environment.yml environment.yaml"},
    {FileKind::lock, R"(requirements(?:-dev)?\.lock)", "pyproject.toml"},
    {FileKind::manifest, R"(pyproject\.toml|setup\.py|setup\.cfg|pixi\.toml|Pipfile)"},
    {FileKind::main_requirements,
     R"((?i)requirements(?:[/_-](?:base|common|core|main|requirements|runtime))?\.(?:txt|in))"},
    {FileKind::requirements, R"((?i)(?:requirements/[^/]+|[^/]*requirements[^/]*)\.(?:txt|in))"},
    {FileKind::environment, R"((?:[^/]*[._-])?(?:environment|env|conda)(?:[._-][^/]*)?\.ya?ml)"},
    {FileKind::script, R"([^/]+\.py)"},
    {FileKind::image, R"((?:[^/]+\.)?(?:Docker|Container)file(?:[._-]\w+)?)"},
});

struct FoundFile {
  std::string path;
  const UsualName* usual;
  std::string made_from;
  Log log;
  FileSurvey survey;

  [[nodiscard]] bool is(FileKind kind) const { return usual->kind == kind; }
  [[nodiscard]] bool opens(const FoundFile& other) const {
    return this != &other && has(survey.opened, other.log.name);
  }
};

std::vector<FoundFile> usual_files_in(const Host& host, const std::string& folder) {
  Strings names = host.names_in(folder);
  for (const auto& name : host.names_in(join_path(folder, "requirements")))
    names.push_back("requirements/" + name);
  std::vector<FoundFile> files;
  for (const UsualName& usual : usual_names) {
    const Pattern pattern(fmt::format("^(?:{})$", usual.pattern));
    std::erase_if(names, [&](const std::string& name) {
      if (!pattern.found_in(name)) return false;
      const std::string path =
          host.short_path(as_path(join_path(folder, name)).lexically_normal().generic_string());
      const bool is_wanted = usual.kind != FileKind::script || contains(host.text_of(path), "# /// script");
      if (is_wanted && !host.is_folder(path)) files.push_back({path, &usual});
      return true;
    });
  }
  for (auto& file : files) {
    for (const auto name : split_words(file.usual->made_from)) {
      const std::string path = join_path(parent_path(file.path), name);
      if (file.made_from.empty() && host.exists(path)) file.made_from = path;
    }
  }
  return files;
}

std::string nothing_found_in(const Host& host, const std::string& folder) {
  constexpr std::size_t most_named = 5;
  Strings below;
  for (const auto& name : host.names_in(folder)) {
    const std::string path = join_path(folder, name);
    if (below.size() < most_named && !name.starts_with('.') && !usual_files_in(host, path).empty())
      below.push_back(host.short_path(path));
  }
  return fmt::format(
      "found no lock file, requirements, pyproject.toml or environment.yml that names a package in {}{}",
      folder, below.empty() ? "" : ". There are some in " + join_in_prose(below));
}

class FileChooser {
 public:
  FileChooser(std::vector<FoundFile> files, const FolderOptions& options)
      : files_(std::move(files)), options_(options) {}

  ProjectFolder choose() && {
    drop_where(&FileChooser::is_superseded);
    for (auto& file : files_) read(file);
    drop_where(&FileChooser::adds_nothing);
    auto main = std::ranges::find_if(
        files_, [](const FoundFile& file) { return file.is(FileKind::main_requirements); });
    if (main == files_.end()) {
      main = std::ranges::find_if(files_, [](const FoundFile& file) {
        return file.is(FileKind::manifest) && !file.survey.has_several_ways;
      });
    }
    for (const auto& file : files_) {
      auto& together = chosen_.ways.emplace_back();
      if (main != files_.end() && adds_to(file, *main)) together.push_back(main->log);
      together.push_back(file.log);
    }
    return std::move(chosen_);
  }

 private:
  // Each test sees the files that are still left, so of two that include each other one stays.
  void drop_where(bool (FileChooser::*test)(const FoundFile&)) {
    for (auto file = files_.begin(); file != files_.end();)
      file = (this->*test)(*file) ? files_.erase(file) : file + 1;
  }

  // Always true, for a test to return.
  bool pass_over(const FoundFile& file, const std::string& reason) {
    chosen_.problems.push_back({Problem::Kind::limit, file.path + ", " + reason});
    return true;
  }

  [[nodiscard]] bool any_file(const auto& test) const { return std::ranges::any_of(files_, test); }

  bool is_superseded(const FoundFile& file) {
    const auto has_extras = [](const FoundFile& other) { return other.usual->kind <= FileKind::manifest; };
    if (options_.names_extras && !has_extras(file) && any_file(has_extras))
      return pass_over(file, "which has no extras");
    if (contains(file_name(file.path), "constraints"))
      return pass_over(file, "which is taken to hold constraints, and counts only where a file names it");
    // A project's images are often for other things than running it.
    if (file.is(FileKind::image) &&
        any_file([](const FoundFile& other) { return !other.is(FileKind::image); }))
      return pass_over(file, "which is judged only if --from names it");
    for (const auto& other : files_) {
      const bool is_locked = other.made_from == file.path;
      const bool is_compiled =
          file.path.ends_with(".in") && other.path == file.path.substr(0, file.path.size() - 2) + "txt";
      if (is_locked || is_compiled) return pass_over(file, "since " + other.path + " was made from it");
    }
    return false;
  }

  void read(FoundFile& file) {
    auto log = options_.open(file.path);
    if (!log) return chosen_.problems.push_back({Problem::Kind::unread, log.error()});
    file.log = std::move(*log);
    if (!file.is(FileKind::lock) && !file.is(FileKind::image)) file.survey = options_.survey(file.log);
  }

  bool adds_nothing(const FoundFile& file) {
    if (file.log.name.empty()) return true;
    if (file.is(FileKind::lock) || file.is(FileKind::image)) return false;
    // It is read as a part of that one. The main requirements are an install of their own too.
    const auto includes_it = [&](const FoundFile& other) {
      return other.opens(file) &&
             (!file.is(FileKind::main_requirements) || other.usual->kind <= FileKind::main_requirements);
    };
    if (any_file(includes_it)) {
      if (!file.survey.packages.empty()) chosen_.parts.push_back(file.log.name);
      return true;
    }
    const auto is_setup = [](const std::string& path) { return file_name(path) == "setup.py"; };
    const bool needs_setup = is_setup(file.path) || std::ranges::any_of(file.survey.opened, is_setup);
    const auto stands_in = [](const FoundFile& other) {
      return other.is(FileKind::lock) || other.is(FileKind::main_requirements);
    };
    if (file.is(FileKind::manifest) && !file.survey.is_whole && needs_setup && any_file(stands_in))
      return pass_over(file, "since only running setup.py would show its dependencies");
    if (!file.survey.packages.empty() || !file.survey.is_whole) return false;
    // pyproject.toml and setup.cfg often hold only the settings of tools.
    return file.is(FileKind::manifest) || pass_over(file, "in which no package was found for this platform");
  }

  // A file that names other packages than the main one is installed with it. One that names any of the same
  // may be an alternative to it.
  static bool adds_to(const FoundFile& file, const FoundFile& main) {
    return file.is(FileKind::requirements) &&
           std::ranges::none_of(file.survey.packages,
                                [&](const std::string& name) { return main.survey.packages.contains(name); });
  }

  std::vector<FoundFile> files_;
  const FolderOptions& options_;
  ProjectFolder chosen_;
};

}  // namespace

Result<ProjectFolder> find_project_files(const Host& host, const std::string& folder,
                                         const FolderOptions& options) {
  if (const auto names = host.list_folder(folder); !names)
    return failure("cannot read " + folder + ": " + names.error().reason);
  ProjectFolder chosen = FileChooser(usual_files_in(host, folder), options).choose();
  if (!chosen.ways.empty()) return chosen;
  const auto unread = std::ranges::find(chosen.problems, Problem::Kind::unread, &Problem::kind);
  return failure(unread == chosen.problems.end() ? nothing_found_in(host, folder) : unread->text);
}

}  // namespace tensordoctor
