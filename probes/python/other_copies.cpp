#include "probes/python/other_copies.hpp"

#include "base/json.hpp"
#include "facts/pep/requirement.hpp"
#include "probes/host/path.hpp"
#include "probes/host/python_process.hpp"
#include "probes/packages/distribution.hpp"
#include "probes/python/layout.hpp"
#include "probes/python/locate.hpp"
#include "probes/python/places.hpp"

namespace tensordoctor {
namespace {

struct KnownPython {
  std::string interpreter;
  std::string prefix;
  Strings kernels;
};

class PythonList {
 public:
  PythonList(const Host& host, const Table& places) : host_(host), places_(places) {
    for (const auto& file : paths_at("kernels")) add_kernel(file);
    for (const auto& folder : host.path_list("PATH")) {
      if (const auto program = host.find_program({"python", "python3"}, {folder})) add(*program);
    }
    for (const auto& folder : paths_at("environments")) add_folder(folder);
    for (const auto& file : paths_at("lists")) {
      const std::string listed = host.text_of(file);
      for (const auto line : split_lines(listed)) add_folder(std::string(trim(line)));
    }
  }

  [[nodiscard]] const std::vector<KnownPython>& all() const { return pythons_; }

  [[nodiscard]] Strings site_folders(const KnownPython& python) const {
    Strings folders = paths_at("site-folders", python.prefix);
    if (find_venv_config(host_, python.interpreter)) return folders;
    const std::string series = file_name(host_.resolved(python.interpreter));
    for (const auto& folder : paths_at("user-sites")) {
      if (file_name(parent_path(folder)) == series) folders.insert(folders.begin(), folder);
    }
    return folders;
  }

 private:
  [[nodiscard]] Strings paths_at(std::string_view key, const std::string& folder = "") const {
    Strings paths;
    for (const auto& row : places_.rows) {
      for (const auto place : cell(&row, "key") == key ? cell_items(&row, "places") : Views{})
        std::ranges::move(expand_place(host_, place, folder.empty() ? host_.working_folder() : folder),
                          std::back_inserter(paths));
    }
    return paths;
  }

  KnownPython& add(const std::string& interpreter) {
    // /bin may be a link to /usr/bin.
    const std::string prefix =
        guess_layout(host_, join_path(host_.resolved(parent_path(interpreter)), file_name(interpreter)))
            .prefix;
    const auto known = std::ranges::find(pythons_, prefix, &KnownPython::prefix);
    return known != pythons_.end() ? *known : pythons_.emplace_back(KnownPython{interpreter, prefix});
  }

  void add_folder(const std::string& folder) {
    const auto interpreter = folder.empty() ? std::nullopt : interpreter_in_folder(host_, folder);
    if (interpreter && host_.exists(*interpreter)) add(*interpreter);
  }

  // A kernel that says only "python" runs in whichever environment Jupyter does.
  void add_kernel(const std::string& file) {
    const Json kernel = parse_json(host_.text_of(file)).value_or(Json());
    const std::string interpreter = replace_all(text_in(kernel, "/argv/0"), "\\", "/");
    if (!is_absolute_path(interpreter) || !is_python_name(interpreter) || !host_.exists(interpreter)) return;
    const std::string name = text_in(kernel, "/display_name");
    add_once(add(interpreter).kernels, name.empty() ? file_name(parent_path(file)) : name);
  }

  const Host& host_;
  const Table& places_;
  std::vector<KnownPython> pythons_;
};

// The version, which may be empty, if the folder has the module. An editable install has only its metadata
// there.
std::optional<std::string> version_in_folder(const Host& host, const std::string& folder,
                                             const std::string& module) {
  const std::string path = join_path(folder, replace_all(module, ".", "/"));
  bool has_code =
      host.is_folder(path) && host.names_in(path).size() > (host.exists(path + "/__pycache__") ? 1U : 0U);
  for (const auto& name : host.names_in(parent_path(path))) {
    has_code = has_code || (cut(name, ".").first == file_name(path) &&
                            (name.ends_with(".py") || name.ends_with(".so") || name.ends_with(".pyd")));
  }
  for (const auto& name : host.names_in(folder)) {
    if (!is_metadata_name(name) || normalize_name(cut(name, "-").first) != normalize_name(module)) continue;
    std::vector<Damage> ignored;
    const auto package = read_distribution(host, folder, join_path(folder, name), ignored);
    if (package && (has_code || package->editable)) return package->version;
  }
  return has_code ? std::optional("") : std::nullopt;
}

}  // namespace

Strings missing_modules(const std::vector<Failure>& failures, const Snapshot& snapshot) {
  constexpr std::size_t most_modules = 8;
  static const Pattern absence(R"(No module named '?(\w+(?:\.\w+)*))", "No module named");
  Strings errors;
  for (const auto& raised : failures) errors.push_back(raised.line);
  for (const auto& predicted : snapshot.import_failures) {
    if (predicted.is_in_own_code()) errors.push_back(predicted.error);
  }
  Strings modules;
  for (const auto& error : errors) {
    const Views found = absence.match(error);
    if (!found.empty() && modules.size() < most_modules) add_once(modules, found[1]);
  }
  return modules;
}

std::vector<OtherCopy> find_other_copies(const Host& host, const Table& places, const Strings& modules,
                                         const Strings& import_path) {
  Strings sought = modules;
  // A package that is here and lacks a submodule is a matter of versions.
  std::erase_if(sought, [&](const std::string& module) {
    return std::ranges::any_of(import_path, [&](const std::string& entry) {
      return host.exists(join_path(entry, cut(module, ".").first) + "/__init__.py");
    });
  });
  if (sought.empty()) return {};
  Strings checked;
  for (const auto& entry : import_path) checked.push_back(host.resolved(entry));
  std::vector<OtherCopy> copies;
  const PythonList pythons(host, places);
  for (const auto& python : pythons.all()) {
    Strings folders = pythons.site_folders(python);
    std::erase_if(folders, [&](const std::string& folder) { return has(checked, host.resolved(folder)); });
    for (const auto& module : sought) {
      std::optional<std::string> version;
      for (auto folder = folders.begin(); folder != folders.end() && !version; ++folder)
        version = version_in_folder(host, *folder, module);
      if (version) copies.push_back({module, *version, python.interpreter, python.kernels});
    }
  }
  return copies;
}

}  // namespace tensordoctor
