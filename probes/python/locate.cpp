#include "probes/python/locate.hpp"

#include "probes/host/path.hpp"

namespace tensordoctor {
namespace {

std::string selected_pyenv_version(const Host& host, const std::string& root) {
  if (std::string chosen = host.setting("PYENV_VERSION"); !chosen.empty()) return chosen;
  for (const auto& folder : folders_upward(host.working_folder())) {
    if (const auto text = host.read_file(join_path(folder, ".python-version")))
      return std::string(trim(*text));
  }
  return std::string(trim(host.text_of(root + "/version")));
}

// A shim takes 200 ms to start. It is passed by only where its choice is beyond doubt.
std::string bypass_pyenv_shim(const Host& host, const std::string& path) {
  const std::string shims = parent_path(path);
  if (file_name(shims) != "shims" || host.variable("PYENV_DIR") ||
      !contains(host.text_of(path), "PYENV_ROOT"))
    return path;
  const std::string root = parent_path(shims);
  const std::string version = selected_pyenv_version(host, root);
  const std::string target = root + "/versions/" + version + "/bin/" + file_name(path);
  return is_alphanumeric(version[0]) && std::all_of(version.begin(), version.end(), is_name_character) &&
                 host.is_program(target)
             ? target
             : path;
}

bool is_present_or_dangling(const Host& host, const std::string& path) {
  return host.exists(path) || host.read_link(path);
}

std::optional<Interpreter> on_search_path(const Host& host, const Strings& names) {
  const auto path = host.find_program(names);
  if (!path) return std::nullopt;
  return Interpreter{bypass_pyenv_shim(host, *path), program_name(*path)};
}

// As made by uv tool, uvx or pipx, for this program alone.
bool is_tool_environment(const Host& host, const std::string& prefix) {
  if (host.exists(prefix + "/uv-receipt.toml") || host.exists(prefix + "/pipx_metadata.json")) return true;
  for (const auto& folder : site_folders_under(host, prefix)) {
    for (const auto& name : host.names_in(folder)) {
      if (name.ends_with(".dist-info") &&
          !has(Views{"tensordoctor", "pip", "setuptools", "wheel"}, cut(name, "-").first))
        return false;
    }
  }
  return true;
}

std::optional<Interpreter> active_interpreter(const Host& host) {
  const std::string active = host.path_setting("VIRTUAL_ENV");
  // The shell passes over an activated venv whose link dangles, but that venv is what the user means.
  const std::string linked = active + "/bin/python";
  if (!active.empty() && has(host.path_list("PATH"), active + "/bin") && host.read_link(linked) &&
      !host.exists(linked))
    return Interpreter{linked, "python"};

  auto found = on_search_path(host, {"python", "python3"});
  if (!found) found = python_launcher(host);
  const std::string own = parent_path(parent_path(host.own_executable()));
  if (!host.exists(own + "/pyvenv.cfg") || host.resolved(active) == own) return found;
  const auto is_ours = [&](const std::string& folder) { return host.resolved(parent_path(folder)) == own; };
  const bool found_ours = found && is_ours(parent_path(found->path));
  if (!is_tool_environment(host, own)) {
    // Whoever types .venv/bin/tensordoctor without activating anything means that venv.
    if (found_ours || !active.empty() || host.variable("CONDA_PREFIX")) return found;
    const std::string beside = interpreter_in_folder(host, own).value_or("");
    return Interpreter{beside, beside};
  }
  if (!found_ours) return found;
  // uvx and pipx run put the tool's own environment first on PATH.
  Strings others = host.path_list("PATH");
  std::erase_if(others, is_ours);
  const auto next = host.find_program({"python", "python3"}, others);
  return next ? Interpreter{bypass_pyenv_shim(host, *next), program_name(*next)} : python_launcher(host);
}

}  // namespace

std::optional<std::string> interpreter_in_folder(const Host& host, const std::string& folder) {
  // On Windows, a venv's is in Scripts and conda's at the top.
  const Strings names = host.is_windows() ? Strings{"Scripts/python.exe", "python.exe"}
                                          : Strings{"bin/python", "bin/python3", "python", "python3"};
  for (const auto& name : names) {
    std::string path = join_path(folder, name);
    if (is_present_or_dangling(host, path) && !host.is_folder(path)) return path;
  }
  if (host.exists(join_path(folder, "pyvenv.cfg"))) return join_path(folder, names.front());
  return std::nullopt;
}

std::optional<Interpreter> python_launcher(const Host& host) {
  return host.is_windows() ? on_search_path(host, {"py"}) : std::nullopt;
}

std::optional<Interpreter> locate_interpreter(const Host& host, const std::string& requested) {
  if (requested.empty()) return active_interpreter(host);
  // "--python=~/venv" reaches us with the tilde still in it.
  const bool from_home = requested.starts_with("~/") || requested.starts_with("~\\");
  const std::string path =
      absolute_path(host.working_folder(), from_home ? host.home() + requested.substr(1) : requested);
  if (host.is_folder(path)) {
    if (const auto inside = interpreter_in_folder(host, path)) return Interpreter{*inside, *inside};
  }
  if (!names_a_folder(requested)) {
    if (auto found = on_search_path(host, {requested})) return found;
  }
  if (host.is_windows() && host.is_program(path + ".exe")) return Interpreter{path + ".exe", path};
  if (!is_present_or_dangling(host, path) || host.is_folder(path)) return std::nullopt;
  return Interpreter{bypass_pyenv_shim(host, path), path};
}

Strings site_folders_under(const Host& host, const std::string& prefix) {
  if (host.is_windows()) return {prefix + "/Lib/site-packages"};
  Strings folders;
  for (const auto& name : host.names_in(prefix + "/lib")) {
    const std::string folder = join_path(prefix + "/lib", name);
    // conda links python3.1 to python3.12.
    if (name.starts_with("python") && !host.read_link(folder)) folders.push_back(folder + "/site-packages");
  }
  return folders;
}

std::optional<std::string> find_venv_config(const Host& host, const std::string& interpreter) {
  const std::string folder = parent_path(interpreter);
  for (const auto& place : {folder, parent_path(folder)}) {
    if (std::string path = join_path(place, "pyvenv.cfg"); host.exists(path)) return path;
  }
  return std::nullopt;
}

}  // namespace tensordoctor
