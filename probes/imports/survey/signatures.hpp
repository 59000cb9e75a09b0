#pragma once

#include "probes/imports/syntax/tree.hpp"

namespace tensordoctor::python {

struct Signature {
  std::string name;  // "load()", "Model.fit()", or "Model{}" for the class itself
  std::string
      detail;  // keyword parameters; or a class's fields, and its bases after "^". With commas between
};

// Of the public functions, classes and methods that a module's statements define.
std::vector<Signature> signatures_in(const Node& statements);

}  // namespace tensordoctor::python
