#pragma once

#include "facts/snapshot.hpp"
#include "facts/table.hpp"
#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {

// An import to try.
struct Root {
  std::string package;
  std::string module;
  bool is_side = false;  // not what the distribution is installed for
};

// Which distribution has which module.
class Distributions {
 public:
  Distributions(const FileSystem& file_system, const Snapshot& snapshot, const Tables& tables,
                Interpreter& interpreter);

  [[nodiscard]] std::vector<Root> roots();

  // "python" for the standard library, and empty for the user's own code or a bare namespace.
  std::string owner_of(Module& module);

 private:
  [[nodiscard]] Strings top_level_names(const Package& package) const;
  [[nodiscard]] bool is_main_module(const Package& package, const std::string& module,
                                    std::size_t count) const;
  Strings packages_in_namespace(const Package& package, const std::string& top);
  const std::string& record_of(const Package& package);

  const FileSystem& file_system_;
  const Snapshot& snapshot_;
  const Tables& tables_;
  Interpreter& interpreter_;
  ByName<std::vector<const Package*>> owners_;  // by top-level name
  ByName<std::string> records_;
};

}  // namespace tensordoctor::python
