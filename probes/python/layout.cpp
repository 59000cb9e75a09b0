#include "probes/python/layout.hpp"

#include <map>

#include "probes/host/path.hpp"
#include "probes/python/locate.hpp"

namespace tensordoctor {

std::string_view embedded_python_query();

namespace {

// Homebrew's sitecustomize, which we do not run, moves the site folder out of the interpreter's own tree.
std::string outside_cellar(const std::string& site_folder) {
  const auto [brew, inside] = cut(site_folder, "/Cellar/python@");
  const auto library = inside.rfind("/lib/python");
  return library == std::string_view::npos ? site_folder : std::string(brew).append(inside.substr(library));
}

}  // namespace

Command layout_query(const std::string& interpreter, std::chrono::milliseconds deadline) {
  // Not -E: PYTHONHOME and PYTHONUSERBASE shape the user's path, so they must shape ours. The variables
  // that would run the user's code are dropped instead. From 3.13, -c itself imports from the working
  // folder unless PYTHONSAFEPATH is set.
  Command command{.arguments = {interpreter, "-s", "-S", "-B", "-c", std::string(embedded_python_query())},
                  .variables = {{"PYTHONSAFEPATH", "1"}},
                  .deadline = deadline};
  // On Windows, `python` and `py` may be launchers that would download a Python if there is none.
  command.variables["PYTHON_MANAGER_AUTOMATIC_INSTALL"] = "false";
  for (const char* name : {"PYLAUNCHER_ALLOW_INSTALL", "PYLAUNCHER_ALWAYS_INSTALL", "PYTHONPATH",
                           "PYTHONSTARTUP", "PYTHONINSPECT", "PYTHONWARNINGS", "PYTHONVERBOSE",
                           "PYTHONPROFILEIMPORTTIME", "PYTHONDEVMODE", "PYTHON_PRESITE"}) {
    command.variables[name] = std::nullopt;
  }
  return command;
}

PythonLayout parse_layout(std::string_view answer) {
  std::map<std::string_view, Strings> values;
  // Every entry starts with a NUL, which sets it apart from whatever a wrapper script printed first.
  for (const auto entry : split(cut(answer, std::string_view("\0", 1)).second, '\0')) {
    const auto [key, value] = cut(entry, "=");
    values[key].emplace_back(value);
  }
  for (auto& folder : values["base_site"]) folder = outside_cellar(folder);
  const auto one = [&](const char* key) { return join(values[key], ""); };
  return {.version = one("version"),
          .executable = one("executable"),
          .prefix = one("prefix"),
          .implementation = one("implementation"),
          .abiflags = one("abiflags"),
          .machine = one("machine"),
          .venv_config = one("venv_config"),
          .user_site = one("user_site"),
          .stdlib = values["stdlib"],
          .venv_sites = values["venv_site"],
          .base_sites = values["base_site"],
          .extension_suffixes = values["suffix"],
          .builtin_modules = values["builtin"],
          .skips_hidden_pth = values.contains("skips_hidden_pth"),
          .accepts_pth_bom = values.contains("accepts_pth_bom")};
}

PythonLayout guess_layout(const Host& host, const std::string& interpreter) {
  PythonLayout layout{.executable = interpreter,
                      .prefix = parent_path(parent_path(interpreter)),
                      .venv_config = find_venv_config(host, interpreter).value_or("")};
  if (host.is_windows() && layout.venv_config.empty()) layout.prefix = parent_path(interpreter);
  if (!layout.venv_config.empty() || host.is_folder(layout.prefix + "/conda-meta"))
    layout.venv_sites = site_folders_under(host, layout.prefix);
  return layout;
}

std::string venv_setting(std::string_view config, std::string_view key) {
  std::string value;
  for (const auto line : split_lines(config)) {
    if (lower(trim(cut(line, "=").first)) == key) value = trim(cut(line, "=").second);
  }
  return value;
}

std::string venv_version(std::string_view config) {
  const std::string version = venv_setting(config, "version");
  // virtualenv writes "3.11.7.final.0".
  return version.empty() ? std::string(cut(venv_setting(config, "version_info"), ".final").first) : version;
}

}  // namespace tensordoctor
