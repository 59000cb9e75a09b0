#pragma once

#include <set>

#include "base/truth.hpp"
#include "facts/snapshot.hpp"
#include "facts/table.hpp"

namespace tensordoctor::docker {

// What one command of an installer asks for.
struct InstallRequest {
  Snapshot listed;
  Origin origin;
  Truth runs = Truth::yes;
  std::string build;  // "cu118", if its index holds that build of torch
  bool upgrades = false;
  bool without_dependencies = false;
  bool has_unknown_needs = false;     // it also installs something that was not read
  std::set<std::string> with_extras;  // whose needs the tables leave out
  std::set<std::string> from_source;  // taken from a URL or a folder, whatever is installed
};

// The packages of one Python in an image, as the commands so far have left them. A package that is there
// already in a version that we do not know has a `location`, so that nobody takes it for the newest.
struct PythonEnvironment {
  Snapshot contents;
  ByName<std::string> builds;      // "cu118" for torch
  bool may_hold_anything = false;  // from a base image
  bool is_wheel_folder = false;    // its packages are only downloaded

  void install(const InstallRequest& request, const Tables& tables);
  // Removes what the request does not list, as a sync does.
  void keep_only(const InstallRequest& request);
  void uninstall(const std::string& name, Truth runs);
  void set_python(std::string_view version, const Origin& origin);

  // Something may have replaced any of its packages, so none is a ground for an error.
  void doubt_packages();
  // As when another's site-packages is copied over it.
  void overlay(const PythonEnvironment& other);
};

// The words of this key in the table dockerfile-words.
Views dockerfile_words(const Tables& tables, std::string_view key);

// The one release of `name` that requires exactly this release of another package. Empty if there is none.
std::string release_that_pins(const std::string& name, const Package& pinned, const Tables& tables);

}  // namespace tensordoctor::docker
