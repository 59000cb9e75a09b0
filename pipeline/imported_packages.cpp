#include "pipeline/imported_packages.hpp"

#include <fmt/core.h>

#include "base/pattern.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/imports/files/notebook.hpp"
#include "probes/imports/limits.hpp"
#include "probes/imports/project.hpp"
#include "rules/engine/history/release_choice.hpp"
#include "rules/engine/language/package_names.hpp"

namespace tensordoctor {
namespace {

// From the text alone, so that functions, strings and code that does not parse count too: a module too many
// only leaves a finding as it was.
void add_imported_modules(std::string_view code, std::set<std::string>& modules) {
  static const Pattern statement(
      R"((?m)(?:^|[;:\r])[ \t]*(?:from[ \t]+(\w[\w.]*)[ \t]+import[ \t(]*(\w*)|import[ \t]+((?:[\w., \t]|\\\r?\n)+))|(?:import_module|__import__|importorskip)\(\s*["'](\w[\w.]*))");
  for (const Views& found : statement.match_all(code)) {
    if (!found[1].empty()) modules.insert(fmt::format("{}.{}", found[1], found[2]));
    if (!found[4].empty()) modules.emplace(found[4]);
    for (const auto item : split(found[3], ',')) {
      if (const Views words = split_words(trim(item, " \t\r\n\\")); !words.empty())
        modules.emplace(words.front());
    }
  }
}

// Nothing if some of the code cannot be read, since that might import anything.
Result<std::set<std::string>> modules_imported_by(const Host& host, const python::Project& project) {
  if (project.is_too_large)
    return failure(fmt::format("it has more than {} Python files", python::most_project_files));
  if (!project.unreadable_folders.empty())
    return failure(project.unreadable_folders.front() + " cannot be listed");
  std::set<std::string> modules;
  for (const auto& file : project.files) {
    auto code = host.read_text(file.path);
    if (code && lower(file.path).ends_with(".ipynb") && !trim(*code).empty())
      code = python::read_notebook(*code).map(
          [](python::Notebook notebook) { return std::move(notebook.code); });
    if (!code) return failure(file.path + ": " + code.error());
    add_imported_modules(*code, modules);
  }
  return modules;
}

void note_reached(const std::set<std::string>& modules, const Catalogue& catalogue, Snapshot& snapshot) {
  const Environment environment(snapshot, catalogue);
  std::set<std::string, std::less<>> names;
  for (const auto& module : modules) {
    names.insert(distribution_of_module(environment, module));
    // A lock does not say which modules a package has, and these are the usual ways to name one after them.
    const auto [top, inner] = cut(module, ".");
    const std::string name = normalize_name(top);
    names.insert({name, "py" + name, "python-" + name, name + "-python",
                  normalize_name(fmt::format("{}-{}", top, cut(inner, ".").first))});
  }
  for (const auto& [name, package] : snapshot.packages) {
    const PackageHistory* history = history_of(environment, name);
    const auto is_imported = [&](std::string_view top) { return names.contains(normalize_name(top)); };
    if (names.contains(name) ||
        (history != nullptr && std::ranges::any_of(history->import_names(), is_imported)))
      snapshot.reached_packages.insert(name);
  }
}

}  // namespace

void note_imported_packages(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                            Observation& observation) {
  const bool is_named = !options.code_paths.empty();
  Strings shown = is_named ? options.code_paths : options.sources;
  std::erase_if(shown, [&](const std::string& source) { return !is_named && !host.is_folder(source); });
  if (shown.empty()) return;
  Strings paths;
  for (const auto& path : shown) paths.push_back(absolute_path(host.working_folder(), path));
  python::Project project = python::find_project(host, paths, catalogue.table("source-words"));
  // It builds the project, and says nothing of what that uses.
  std::erase_if(project.files, [](const python::OwnFile& file) {
    return !file.is_named && file_name(file.path) == "setup.py";
  });
  const auto modules = modules_imported_by(host, project);
  if (!modules) {
    return observation.snapshot.add_problem(
        Problem::Kind::limit,
        fmt::format("what the code in {} imports, since {}", join_in_prose(shown), modules.error()));
  }
  if (project.files.empty()) {
    if (is_named)
      observation.snapshot.add_problem(Problem::Kind::unread,
                                       "there is no Python file or notebook in " + join_in_prose(shown));
    return;
  }
  note_reached(*modules, catalogue, observation.snapshot);
  // A folder's only Python may be a stray file, such as the settings of its manual.
  if (!is_named && observation.snapshot.reached_packages.empty()) return;
  observation.snapshot.code_paths = shown;
  for (auto& [ways, snapshot] : observation.variants) {
    snapshot.code_paths = shown;
    snapshot.reached_packages = observation.snapshot.reached_packages;
  }
}

}  // namespace tensordoctor
