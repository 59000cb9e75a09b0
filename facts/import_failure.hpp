#pragma once

#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "facts/origin.hpp"

namespace tensordoctor {

// A frame of a predicted traceback.
struct ImportStep {
  Origin origin;
  std::string module;   // empty in the user's own code
  std::string package;  // the distribution that has the file, or python; empty in the user's own code
  std::string within;   // a function, or a notebook's cell; empty at a module's top level

  bool operator==(const ImportStep&) const = default;
};

// An exception that an import, or a line of the user's own code, is certain to raise. It is read from the
// source.
struct ImportFailure {
  // What is missing; `refusal` is a package's own `raise`, and `unknown` a later release's kind.
  enum class Kind { unknown, module, name, attribute, keyword, refusal };
  // `possible` is in a branch or a function of the user's code that may never run. `later` is met only once
  // another failure of the same import is cured.
  enum class Reach { unknown, certain, possible, later };
  // What a real import did under --deep.
  enum class Trial { unknown, confirmed, disproved };

  Kind kind = Kind::unknown;
  Reach reach = Reach::certain;
  Trial trial = Trial::unknown;
  std::string package;    // whose import fails; empty for the user's own code
  std::string statement;  // Python that shows it, without any of the user's code
  std::string imported;   // the module that `statement` imports
  std::string error;
  std::string cause;   // the first exception, if a handler raises another
  std::string module;  // that is missing, or that lacks the name
  std::string name;
  std::string
      provider;  // the distribution that lacks it or is refused, python or os; empty if none is installed
  bool is_side_module = false;    // not the module for which `package` is installed
  std::vector<ImportStep> chain;  // the innermost last

  void set_failing_import(std::string_view dotted_name) {
    imported = dotted_name;
    statement = "import " + imported;
  }
  [[nodiscard]] bool is_in_own_code() const { return package.empty(); }
  // Empty if it is the user's own code.
  [[nodiscard]] std::string asker() const {
    for (auto step = chain.rbegin(); step != chain.rend(); ++step) {
      if (step->package != "python") return step->package;
    }
    return package;
  }
  bool operator==(const ImportFailure&) const = default;
};

constexpr auto names_of(ImportFailure::Kind /*kind*/) {
  return std::array{"unknown", "module", "name", "attribute", "keyword", "refusal"};
}
constexpr auto names_of(ImportFailure::Reach /*reach*/) {
  return std::array{"unknown", "certain", "possible", "later"};
}
constexpr auto names_of(ImportFailure::Trial /*trial*/) {
  return std::array{"unknown", "confirmed", "disproved"};
}

}  // namespace tensordoctor
