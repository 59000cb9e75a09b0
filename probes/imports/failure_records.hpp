#pragma once

#include "probes/imports/distributions.hpp"

namespace tensordoctor::python {

// What the Snapshot keeps of an exception. The user's files are named from `working_folder` if they are under
// it.
ImportFailure describe_failure(const Raised& raised, Interpreter& interpreter, Distributions& distributions,
                               const std::string& working_folder);

std::string shown_path(std::string_view path, const std::string& working_folder);

// The first module of a package that the user's code was importing. Null if it failed in a line of its own.
const Module* first_imported_module(const Raised& raised);

}  // namespace tensordoctor::python
