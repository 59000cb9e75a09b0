#pragma once

#include <utility>

#include "probes/imports/evaluator/objects.hpp"

namespace tensordoctor::python {

// A module or a function that is being evaluated.
struct Activation {
  Module* module;
  Module* host;  // the module whose top level is running
  SourceFile* file = nullptr;
  std::string_view text;  // that the nodes point into
  std::size_t text_offset = 0;
  const char* at = nullptr;
  Function* function = nullptr;
  Scope* scope = nullptr;  // null at a module's top level
  Activation* caller = nullptr;
  int call_depth = 0;

  // Each of these says that the code may not be running at all.
  int branches = 0;            // whose test could not be decided
  int loops = 0;               // over what is not known
  bool may_have_left = false;  // by `return`
  bool may_have_continued = false;
  bool may_have_broken = false;
  std::optional<std::size_t> doubts_at_try;  // inside a `try`, anything unknown since may have raised
  bool inherits_doubt = false;

  // For the user's own code.
  bool inherits_condition = false;
  int version_guards = 0;  // tests of the environment that could not be decided

  bool may_have_been_turned_away = false;  // by such a test, so that what follows is guarded too

  int decided_branches = 0;
  bool swallows = false;      // it is in a `with` whose manager may swallow an exception
  bool has_no_order = false;  // it is in a loop over a set or a folder
  bool binds_loop_variable = false;
  bool is_in_raise = false;
  bool is_in_annotation = false;
  bool is_settling = false;
  About decided_by = 0;
  const Raised* handling = nullptr;
  std::optional<Value> result;

  [[nodiscard]] std::size_t offset_of(const char* place) const {
    return place == nullptr ? 0 : text_offset + static_cast<std::size_t>(place - text.data());
  }
  [[nodiscard]] int all_guards() const { return version_guards + (may_have_been_turned_away ? 1 : 0); }
  [[nodiscard]] Site site() const { return {file, offset_of(at)}; }
};

// Gives a variable another value until the end of the scope.
template <typename T>
class Scoped {
 public:
  Scoped(T& variable, std::type_identity_t<T> value)
      : variable_(variable), old_(std::exchange(variable, std::move(value))) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = std::move(old_); }

 private:
  T& variable_;
  T old_;
};

}  // namespace tensordoctor::python
