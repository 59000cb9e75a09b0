#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

// What an interpreter says of itself, before any site folder is read.
struct PythonLayout {
  std::string version;
  std::string executable;
  std::string prefix;
  std::string implementation;
  std::string abiflags;
  std::string machine;
  std::string venv_config;
  std::string user_site;
  Strings stdlib;
  Strings venv_sites;
  Strings base_sites;
  Strings extension_suffixes;
  Strings builtin_modules;
  bool skips_hidden_pth = false;
  bool accepts_pth_bom = false;
};

Command layout_query(const std::string& interpreter, std::chrono::milliseconds deadline);
PythonLayout parse_layout(std::string_view answer);

// The best that the files tell when the interpreter will not start.
PythonLayout guess_layout(const Host& host, const std::string& interpreter);

// A value from pyvenv.cfg, whose keys have no case. Empty if it is not there.
std::string venv_setting(std::string_view config, std::string_view key);

// The version of Python that a venv was created with, which may since have been upgraded.
std::string venv_version(std::string_view config);

}  // namespace tensordoctor
