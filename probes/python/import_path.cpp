#include "probes/python/import_path.hpp"

#include <array>

#include "facts/pep/version.hpp"
#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

constexpr std::array<std::string_view, 2> tool_hooks{"distutils-precedence.pth", "_virtualenv.pth"};

// Files whose import lines install hooks and leave the path alone.
bool is_known_hook(std::string_view name) {
  return has(tool_hooks, name) || name.starts_with("__editable__") || name.ends_with("-nspkg.pth");
}

// From 3.7 Python reads the variable as a number, and takes any other text for 1.
bool is_flag_set(std::string_view value, std::string_view python) {
  return !value.empty() && (parse_number(value) != 0 || Version::parse(python) < Version::parse("3.7a0"));
}

class ImportPathBuilder {
 public:
  ImportPathBuilder(const Host& host, const PythonLayout& layout) : host_(host), layout_(layout) {}

  ImportPath build() {
    // A ._pth file replaces the whole calculation, and the interpreter has already applied it.
    const auto fixed = fixed_path_file();
    for (const auto& entry : fixed ? Strings{} : host_.path_list("PYTHONPATH"))
      add_once(path_.entries, absolute(entry));
    for (const auto& entry : layout_.stdlib) add_once(path_.entries, absolute(entry));
    if (fixed && !contains("\n" + host_.text_of(*fixed), "\nimport site")) return path_;

    for (const auto& folder : layout_.venv_sites) add_site(folder);
    if (sees_outer_sites()) {
      if (!is_flag_set(host_.setting("PYTHONNOUSERSITE"), layout_.version) && add_site(layout_.user_site)) {
        path_.user_site = absolute(layout_.user_site);
      }
      for (const auto& folder : layout_.base_sites) add_site(folder);
    }
    note_customisation();
    return path_;
  }

 private:
  [[nodiscard]] std::string absolute(std::string_view path) const {
    return absolute_path(host_.working_folder(), path);
  }

  // Windows' embeddable Python names it after its DLL, as python312._pth.
  [[nodiscard]] std::optional<std::string> fixed_path_file() const {
    const std::string folder = parent_path(layout_.executable);
    Strings names{program_name(layout_.executable)};
    if (const auto version = Version::parse(layout_.version); version && host_.is_windows())
      names.push_back("python" + replace_all(version->prefix(2).text(), ".", ""));
    for (const auto& name : names) {
      if (std::string path = join_path(folder, name + "._pth"); host_.exists(path)) return path;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool sees_outer_sites() const {
    if (layout_.venv_config.empty()) return true;
    const std::string config = lower(host_.text_of(layout_.venv_config));
    return find_field(config, "include-system-site-packages", "=").value_or("true") == "true";
  }

  bool add_site(const std::string& given) {
    if (given.empty() || !host_.is_folder(given)) return false;
    const std::string folder = absolute(given);
    if (has(path_.site_folders, folder)) return true;
    add_once(path_.entries, folder);
    path_.site_folders.push_back(folder);
    for (const auto& name : host_.names_in(folder)) {
      if (name.ends_with(".pth") && !is_skipped(folder, name)) add_pth(folder, name);
      // From 3.15 Python calls the entry points in these (PEP 829).
      if (name.ends_with(".start") && Version::parse(layout_.version) >= Version::parse("3.15a0") &&
          !is_known_hook(replace_all(name, ".start", ".pth")) && !is_skipped(folder, name))
        path_.caveats.push_back(join_path(folder, name));
    }
    return true;
  }

  // Nobody expects a flag on a file to stop an import, so that is reported.
  bool is_skipped(const std::string& folder, const std::string& name) {
    if (!layout_.skips_hidden_pth) return false;
    if (name.starts_with('.')) return true;
    const std::string file = join_path(folder, name);
    if (!host_.file_info(file).value_or(FileInfo{}).is_hidden) return false;
    if (name.ends_with(".pth") && !has(tool_hooks, name))
      path_.damage.push_back({.kind = Damage::Kind::hidden, .path = file});
    return true;
  }

  void add_pth(const std::string& folder, const std::string& name) {
    const std::string file = join_path(folder, name);
    const std::string text = host_.text_of(file);
    std::string_view rest = text;
    if (layout_.accepts_pth_bom) consume(rest, "\xEF\xBB\xBF");
    if (contains(rest, std::string_view("\0", 1)) &&
        (rest.starts_with("\xFF\xFE") || rest.starts_with("\xFE\xFF"))) {
      path_.damage.push_back({.kind = Damage::Kind::pth,
                              .path = file,
                              .reason = "it is UTF-16, which Python cannot read at start-up"});
      return;
    }
    for (const auto line : split_lines(rest)) {
      if (line.starts_with('#') || trim(line).empty()) continue;
      if (line.starts_with("import ") || line.starts_with("import\t")) {
        if (!is_known_hook(name)) add_once(path_.caveats, file);
      } else if (const std::string entry = absolute_path(folder, trim_end(line)); host_.exists(entry)) {
        add_once(path_.entries, entry);
      }
    }
  }

  // The one in the standard library's folder is the distribution's, such as Debian's crash reporter.
  void note_customisation() {
    for (const auto& entry : path_.entries) {
      if (has(layout_.stdlib, entry)) continue;
      for (const char* name : {"sitecustomize.py", "usercustomize.py", "sitecustomize/__init__.py",
                               "usercustomize/__init__.py"}) {
        if (host_.exists(join_path(entry, name))) path_.caveats.push_back(join_path(entry, name));
      }
    }
  }

  const Host& host_;
  const PythonLayout& layout_;
  ImportPath path_;
};

}  // namespace

ImportPath build_import_path(const Host& host, const PythonLayout& layout) {
  return ImportPathBuilder(host, layout).build();
}

}  // namespace tensordoctor
