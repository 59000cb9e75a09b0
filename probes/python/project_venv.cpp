#include "probes/python/project_venv.hpp"

#include "base/pattern.hpp"
#include "facts/pep/version.hpp"
#include "probes/host/path.hpp"
#include "probes/python/locate.hpp"

namespace tensordoctor {
namespace {

std::string venv_in(const Host& host, const std::string& folder) {
  for (const char* name : {".venv", "venv"}) {
    std::string venv = folder == "." ? name : join_path(folder, name);
    if (host.exists(absolute_path(host.working_folder(), venv) + "/pyvenv.cfg")) return venv;
  }
  return "";
}

bool is_in_use(const Host& host, const std::string& venv) {
  const auto active = locate_interpreter(host, "");
  return active && host.resolved(parent_path(parent_path(active->path))) ==
                       host.resolved(absolute_path(host.working_folder(), venv));
}

// The build's settings, which sysconfig reads. Debian may have a file for each architecture.
std::string own_extension_suffix(const Host& host, const std::string& library) {
  static const Pattern setting(R"(['"]EXT_SUFFIX['"]: ['"]([\w.-]+))");
  std::string suffix;
  for (const auto& name : host.names_in(library)) {
    if (!name.starts_with("_sysconfigdata") ||
        (!suffix.empty() && !contains(name, host.system().architecture)))
      continue;
    const std::string text = host.text_of(join_path(library, name));
    if (const Views found = setting.match(text); !found.empty()) suffix = found[1];
  }
  return suffix;
}

void read_posix_base(const Host& host, const std::string& home, PythonLayout& layout) {
  if (layout.venv_sites.size() != 1) return;
  const std::string series = file_name(parent_path(layout.venv_sites.front()));
  if (series.ends_with('t')) layout.abiflags = "t";
  layout.user_site = host.home() + "/.local/lib/" + series + "/site-packages";
  for (const auto& base : {parent_path(parent_path(host.resolved(layout.executable))), parent_path(home)}) {
    for (const char* lib : {"lib", "lib64"}) {
      const std::string library = join_path(join_path(base, lib), series);
      const std::string suffix = own_extension_suffix(host, library);
      if (suffix.empty()) continue;
      layout.stdlib = {library, library + "/lib-dynload"};
      layout.extension_suffixes = {suffix, ".abi3.so", ".so"};
      // The last two are Debian's.
      layout.base_sites = {library + "/site-packages",
                           join_path(base, "local/lib/" + series + "/dist-packages"),
                           join_path(base, "lib/python3/dist-packages")};
      return;
    }
  }
}

void read_windows_base(const Host& host, const std::string& home, const Version& version,
                       PythonLayout& layout) {
  const std::string base = replace_all(home, "\\", "/");
  const std::string tag = ".cp" + replace_all(version.prefix(2).text(), ".", "");
  layout.stdlib = {base + "/DLLs", base + "/Lib"};
  layout.extension_suffixes = {
      tag + (normalize_architecture(host.system().architecture) == "aarch64" ? "-win_arm64.pyd"
                                                                             : "-win_amd64.pyd"),
      ".pyd"};
  layout.base_sites = {base + "/Lib/site-packages"};
}

// A standard module that has no file is taken to be built in, so that it is never called missing.
Strings modules_without_files(const Host& host, const Strings& stdlib, const Version& version,
                              const Tables& tables) {
  const Views foreign = cell_items(
      find_table(tables, "source-words").row(host.is_windows() ? "posix-modules" : "windows-modules"),
      "words");
  Strings on_disk(foreign.begin(), foreign.end());
  for (const auto& folder : stdlib) {
    for (const auto& name : host.names_in(folder)) on_disk.emplace_back(cut(name, ".").first);
  }
  Strings modules{"__main__"};
  for (const auto& row : find_table(tables, "standard-modules").rows) {
    const auto added = Version::parse(cell(&row, "added"));
    const auto removed = Version::parse(cell(&row, "removed"));
    if ((added && version < *added) || (removed && version >= *removed)) continue;
    for (const auto name : cell_items(&row, "names")) {
      if (!has(on_disk, name)) modules.emplace_back(name);
    }
  }
  return modules;
}

}  // namespace

Strings choose_project_venv(const Host& host, ProbeOptions& options) {
  if (!requested_python(host, options.python).empty()) return {};
  Strings venvs;
  for (const auto& path : options.code_paths) add_once(venvs, venv_in(host, path));
  std::erase(venvs, "");
  if (venvs.empty()) return {};
  if (!is_in_use(host, venvs.front())) {
    options.python = venvs.front();
    options.python_origin = "the project's folder";
    options.may_start_python = false;
  }
  return {venvs.begin() + 1, venvs.end()};
}

PythonLayout read_venv_layout(const Host& host, const std::string& interpreter, const Tables& tables) {
  PythonLayout layout = guess_layout(host, interpreter);
  const std::string config = host.text_of(layout.venv_config);
  const auto version = Version::parse(venv_version(config));
  if (!version) return layout;
  const std::string implementation = lower(venv_setting(config, "implementation"));
  layout.version = version->text();
  layout.implementation = implementation.empty() ? "cpython" : implementation;
  layout.machine = host.system().architecture;
  layout.skips_hidden_pth = layout.accepts_pth_bom = true;
  if (host.is_windows()) {
    read_windows_base(host, venv_setting(config, "home"), *version, layout);
  } else {
    read_posix_base(host, venv_setting(config, "home"), layout);
  }
  if (!layout.stdlib.empty())
    layout.builtin_modules = modules_without_files(host, layout.stdlib, *version, tables);
  return layout;
}

}  // namespace tensordoctor
