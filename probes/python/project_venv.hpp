#pragma once

#include "probes/probes.hpp"
#include "probes/python/layout.hpp"

// A folder that is given as code brings its own venv. It may be a stranger's, so it is read and not started.

namespace tensordoctor {

// Points the options at the first such venv, unless they name a Python. Returns the venvs of the other
// folders.
Strings choose_project_venv(const Host& host, ProbeOptions& options);

// What a venv's interpreter would answer, from files alone. It has no standard library if they do not tell.
PythonLayout read_venv_layout(const Host& host, const std::string& interpreter, const Tables& tables);

}  // namespace tensordoctor
