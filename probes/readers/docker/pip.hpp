#pragma once

#include "probes/readers/docker/step.hpp"

namespace tensordoctor::docker {

// `verb` is the index of "install" or the like among the operands.
InstallRequest read_pip_request(const Step& step, const Arguments& arguments, std::size_t verb,
                                const PythonEnvironment& environment);
void run_pip_verb(const Step& step, const Arguments& arguments, std::size_t verb,
                  PythonEnvironment& environment);

// By the value of --python: a folder, an interpreter or a version.
PythonEnvironment& environment_named(const Step& step, std::string_view python);

}  // namespace tensordoctor::docker
