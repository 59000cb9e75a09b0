#pragma once

#include <set>

#include "facts/import_failure.hpp"
#include "probes/imports/evaluator/objects.hpp"

namespace tensordoctor::python {

// Something of another distribution or of the standard library, without which a module cannot run.
struct OutsideNeed {
  ImportFailure::Kind kind;  // module, name or attribute
  std::string path;          // dotted
  bool is_in_annotation;     // which Python 3.14 no longer evaluates

  auto operator<=>(const OutsideNeed&) const = default;
};

// What each module's top level does for certain, when one distribution is evaluated by itself.
struct OutsideNeeds {
  std::map<const Module*, std::set<OutsideNeed>> needs;
  std::map<const Module*, std::vector<Module*>> imports;
};

}  // namespace tensordoctor::python
