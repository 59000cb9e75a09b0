#pragma once

#include <optional>
#include <string>

#include "probes/host/host.hpp"

namespace tensordoctor {

struct Interpreter {
  std::string path;     // absolute; it may be a link to nothing
  std::string command;  // what the user types to start it
};

// What --python names, or else `python -m tensordoctor` does.
inline std::string requested_python(const Host& host, const std::string& option) {
  return option.empty() ? host.setting("TENSORDOCTOR_PYTHON") : option;
}

// `requested` is a path, an environment's folder, a name on PATH, or empty for the active interpreter.
std::optional<Interpreter> locate_interpreter(const Host& host, const std::string& requested);

// Of an environment's folder. It may be a link to nothing.
std::optional<std::string> interpreter_in_folder(const Host& host, const std::string& folder);

// Windows' "py", which is on PATH where python often is not.
std::optional<Interpreter> python_launcher(const Host& host);

// Where a venv or a conda environment keeps its packages, told without starting it.
Strings site_folders_under(const Host& host, const std::string& prefix);

// The pyvenv.cfg that applies to an interpreter.
std::optional<std::string> find_venv_config(const Host& host, const std::string& interpreter);

}  // namespace tensordoctor
