#pragma once

#include <string>
#include <string_view>

#include "base/pattern.hpp"
#include "base/text.hpp"

namespace tensordoctor {

// An interpreter that the user's command started, as the system showed it while it ran.
struct PythonProcess {
  int id = 0;
  int parent_id = 0;  // of the nearest Python above it; 0 if there is none
  Strings arguments;
  std::string interpreter;  // its path, with links unresolved
  std::string folder;
  ByName<std::string> variables;
};

inline bool is_python_name(std::string_view path) {
  static const Pattern python(R"((?:^|[/\\])(?:python|pypy)[\d.]*t?(?:\.exe)?$)", "py");
  return python.found_in(path);
}

}  // namespace tensordoctor
