#include <fmt/core.h>

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"
#include "probes/python/import_path.hpp"
#include "probes/python/layout.hpp"
#include "probes/python/locate.hpp"
#include "probes/python/project_venv.hpp"

namespace tensordoctor {
namespace {

struct Start {
  std::string status;
  std::string error;
  PythonLayout layout;
};

std::string describe_dead_link(const Host& host, std::string path) {
  constexpr int most_links = 40;
  const std::string first = path;
  for (int i = 0; i < most_links; ++i) {
    const auto target = host.read_link(path);
    if (!target) break;
    path = absolute_path(parent_path(path), *target);
  }
  return path == first ? first + " does not exist"
                       : fmt::format("{} links to {}, which does not exist", first, path);
}

// Without the developer tools, macOS's own python3 is a stub that opens a window to install them.
bool is_macos_stub(const Host& host, const std::string& path, std::chrono::milliseconds deadline) {
  if (host.system().family != "macos" || host.resolved(path) != "/usr/bin/python3") return false;
  const auto tools = host.run({.arguments = {"/usr/bin/xcode-select", "--print-path"}, .deadline = deadline});
  return !tools || !tools->succeeded() || !host.exists(join_path(trim(tools->output), "usr/bin/python3"));
}

Start start_interpreter(const Host& host, const std::string& path, const ProbeOptions& options) {
  const auto deadline = options.python_deadline;
  const auto config = find_venv_config(host, path);
  if (!host.exists(path)) {
    return {config ? "dead-venv" : "failed", describe_dead_link(host, path), guess_layout(host, path)};
  }
  if (!options.may_start_python) return {"ok", "", read_venv_layout(host, path, *options.tables)};
  if (is_macos_stub(host, path, deadline))
    return {
        "missing", path + " is macOS's shortcut for installing the developer tools, and no interpreter", {}};
  Command command = layout_query(path, deadline);
  const auto outcome = host.run(command);
  if (outcome && outcome->succeeded()) {
    PythonLayout layout = parse_layout(outcome->output);
    if (!layout.version.empty()) return {"ok", "", layout};
    return {"missing", path + " runs, but it is not a Python interpreter", {}};
  }

  // cmd.exe's status for an unknown command.
  constexpr int not_a_command = 9009;
  if (outcome && outcome->code == not_a_command && contains(path, "/WindowsApps/"))
    return {
        "missing", path + " is the Microsoft Store's shortcut for installing Python, and no interpreter", {}};
  // ERROR_NO_MATCHING_INSTALL, ERROR_NO_INSTALLS and ERROR_AUTO_INSTALL_DISABLED in python/pymanager.
  if (outcome && has(std::array{0xA0000004, 0xA0000005, 0xA0000006}, static_cast<unsigned>(outcome->code)))
    return {"missing", path + " is the Python install manager, which has no Python installed", {}};
  const std::string error = path + " " + describe_failure(command, outcome);
  if (outcome && outcome->end == CommandOutcome::End::timed_out)
    return {"timeout", error, guess_layout(host, path)};
  if (!host.setting("PYTHONHOME").empty()) {
    command.variables["PYTHONHOME"] = std::nullopt;
    if (const auto retry = host.run(command); retry && retry->succeeded()) {
      return {"bad-home", error, parse_layout(retry->output)};
    }
  }
  // A venv made with --copies keeps its executable, but has no standard library without its base.
  const std::string home = config ? venv_setting(host.text_of(*config), "home") : "";
  return {!home.empty() && !host.exists(home) ? "dead-venv" : "failed", error, guess_layout(host, path)};
}

void record_interpreter(const PythonLayout& layout, Snapshot& snapshot) {
  const std::string& origin = layout.executable;
  snapshot.set(fact::python_version, layout.version, origin);
  snapshot.set(fact::python_implementation, layout.implementation, origin);
  snapshot.set(fact::python_arch, normalize_architecture(layout.machine), origin);
  snapshot.set(fact::python_stdlib, Fact::list(layout.stdlib, origin));
  snapshot.set(fact::python_builtin_modules, Fact::list(layout.builtin_modules, origin));
  snapshot.set(fact::python_extension_suffixes, Fact::list(layout.extension_suffixes, origin));
  if (const auto version = Version::parse(layout.version); version && layout.implementation == "cpython") {
    snapshot.set(fact::python_abi, "cp" + replace_all(version->prefix(2).text(), ".", "") + layout.abiflags,
                 origin);
  }
}

// uv keeps them one or two folders under one such as archive-v0.
std::string uv_cache_around(const Host& host, const std::string& prefix) {
  static const Pattern bucket(R"(^(.*)/(?:archive|builds|environments)-v\d+/)", "-v");
  const std::string path = host.resolved(prefix);
  const Views found = bucket.match(path);
  return !found.empty() && host.exists(join_path(found[1], "CACHEDIR.TAG")) ? std::string(found[1]) : "";
}

// Once a shell is set up for them, conda and mamba are functions, and variables name the programs.
std::string conda_tool_for(const Host& host, const std::string& prefix) {
  if (host.exists(prefix + "/conda-meta/pixi")) return "pixi";
  if (!host.path_setting("CONDA_EXE").empty() || host.find_program({"conda"})) return "conda";
  const std::string mamba =
      host.find_program({"mamba", "micromamba"}).value_or(host.path_setting("MAMBA_EXE"));
  if (mamba.empty()) return "";
  return contains(file_name(mamba), "micromamba") ? "micromamba" : "mamba";
}

void record_environment(const Host& host, const PythonLayout& layout, Snapshot& snapshot) {
  const std::string& prefix = layout.prefix;
  const std::string config = layout.venv_config.empty() ? "" : host.text_of(layout.venv_config);
  std::string kind = "system";
  std::string installer = "pip";
  if (!layout.venv_config.empty()) {
    kind = "venv";
    if (!venv_setting(config, "uv").empty()) installer = "uv";
  } else if (host.is_folder(prefix + "/conda-meta")) {
    kind = installer = "conda";
  } else if (file_name(parent_path(prefix)) == "versions" &&
             host.is_folder(parent_path(parent_path(prefix)) + "/shims")) {
    kind = "pyenv";
  }
  snapshot.set(fact::python_prefix, prefix, layout.executable);
  snapshot.set(fact::python_environment, kind, prefix);
  snapshot.set(fact::python_installer, installer, prefix);
  snapshot.set_or_absent(fact::python_uv_cache, installer == "uv" ? uv_cache_around(host, prefix) : "",
                         prefix);
  snapshot.set_or_absent(fact::python_conda_tool, kind == "conda" ? conda_tool_for(host, prefix) : "",
                         prefix);
  const std::string config_origin = layout.venv_config.empty() ? "no pyvenv.cfg" : layout.venv_config;
  snapshot.set_or_absent(fact::python_venv_home, venv_setting(config, "home"), config_origin);
  snapshot.set_or_absent(fact::python_venv_version, venv_version(config), config_origin);

  std::string marker;
  for (const auto& folder : layout.stdlib) {
    if (kind != "venv" && host.exists(folder + "/EXTERNALLY-MANAGED"))
      marker = folder + "/EXTERNALLY-MANAGED";
  }
  snapshot.set_or_absent(fact::python_externally_managed, marker, prefix);
}

void record_import_path(const Host& host, const PythonLayout& layout, const Strings& told,
                        Snapshot& snapshot) {
  if (layout.version.empty() && layout.venv_sites.empty()) return;
  ImportPath path = build_import_path(host, layout);
  const std::string origin = layout.version.empty() ? "the folders in " + layout.prefix : layout.executable;
  snapshot.set(fact::python_path,
               told.empty() ? Fact::list(path.entries, origin) : Fact::list(told, "sys.path"));
  snapshot.set(fact::python_site_folders, Fact::list(path.site_folders, origin));
  snapshot.set_or_absent(fact::python_user_site, path.user_site, origin);
  snapshot.set(fact::python_path_caveats,
               path.caveats.empty() ? Fact::absent(origin) : Fact::list(path.caveats, origin));
  snapshot.damage = std::move(path.damage);
}

// Only named, never started: it is the project's code.
std::string nearby_venv(const Host& host, const std::string& prefix, const Strings& code_paths) {
  Strings places;
  for (const auto& path : code_paths) places.push_back(names_a_folder(path) ? parent_path(path) + "/" : "");
  places.emplace_back();
  for (const auto& place : places) {
    for (const char* name : {".venv", "venv"}) {
      const std::string folder = absolute_path(host.working_folder(), place + name);
      if (host.resolved(folder) == host.resolved(prefix)) return "";
      if (host.exists(folder + "/pyvenv.cfg")) return place + name;
    }
  }
  return "";
}

}  // namespace

void probe_python(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  const std::string requested = requested_python(host, options.python);
  std::string origin = requested.empty() ? "PATH" : "TENSORDOCTOR_PYTHON";
  if (!options.python.empty()) origin = options.python_origin;
  auto interpreter = locate_interpreter(host, requested);
  Start start = interpreter
                    ? start_interpreter(host, interpreter->path, options)
                    : Start{"missing", requested.empty() ? "neither python nor python3 is on PATH"
                                                         : "there is no Python interpreter at " + requested};
  if (start.status == "missing" && interpreter && requested.empty()) {
    interpreter = python_launcher(host);
    if (interpreter) start = start_interpreter(host, interpreter->path, options);
  }
  snapshot.set(fact::python_status, start.status, origin);
  snapshot.set_or_absent(fact::python_error, start.error, origin);
  snapshot.set(fact::python_version, Fact::unknown(start.error));
  if (!interpreter || start.status == "missing") return;

  snapshot.set(fact::python_executable, start.layout.executable, origin);
  snapshot.set(fact::python_command, interpreter->command, origin);
  if (!start.layout.version.empty()) record_interpreter(start.layout, snapshot);
  record_environment(host, start.layout, snapshot);
  record_import_path(host, start.layout, options.import_path, snapshot);
  if (!options.may_start_python) {
    snapshot.set(fact::python_unstarted, options.python, origin);
    snapshot.add_problem(Problem::Kind::limit,
                         "whether the project's own Python starts, since it was only read; --python " +
                             options.python + " starts it");
  }
  snapshot.set_or_absent(fact::python_nearby_venv,
                         requested.empty() ? nearby_venv(host, start.layout.prefix, options.code_paths) : "",
                         "the working folder");
}

}  // namespace tensordoctor
