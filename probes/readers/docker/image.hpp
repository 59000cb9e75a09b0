#pragma once

#include "probes/readers/docker/image_files.hpp"
#include "probes/readers/docker/python_environment.hpp"
#include "probes/readers/docker/shell_words.hpp"

namespace tensordoctor::docker {

// What is known of a stage after some of its instructions.
struct Image {
  Variables variables;  // of ENV, with WORKDIR as PWD
  Strings shell;        // of SHELL
  std::string profile;  // the lines that were added to the shell's start-up files
  ImageFiles files;
  ByName<PythonEnvironment> environments;  // by environment_key
  std::string distribution_python;  // the version of apt's python3, while no other Python is in the way
  Snapshot system;                  // facts such as its CUDA, and the problems of reading it

  // The environment at this prefix or folder of packages, or else the system's.
  PythonEnvironment& environment_at(std::string_view folder);
  // The one that "python" starts.
  PythonEnvironment& environment_on_path(const Variables& shell_variables);

  // Takes the environments that lie in `source`, as COPY --from does.
  void copy_environments(const Image& from, const std::string& source, const std::string& target);
  void doubt_packages();
};

// The same for every way to name an environment by a folder. Empty for the system's, with which conda's base
// and the user's site count.
std::string environment_key(std::string_view folder);

// What the table base-images knows of an image such as "python:3.12-slim".
Image base_image(std::string_view reference, const Origin& origin, const Tables& tables);

}  // namespace tensordoctor::docker
