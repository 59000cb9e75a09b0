#pragma once

#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {

// Reads one release by itself, for the history of names. docs/history.md describes the lines that it gives.
class ReleaseSurvey {
 public:
  // The release is unpacked in `site`. `helpers` holds packages that decide which names it has.
  ReleaseSurvey(const Host& host, const Tables& tables, std::string site, const std::string& helpers,
                const std::string& standard_library);

  // What importing these modules of it needs of other distributions and of the standard library.
  Strings needs(const Views& roots);

  // Its modules, names and signatures. Lazy modules cannot list their names, so each is also asked for those
  // that `questions` has under its own name.
  Strings names(const ByName<Views>& questions);

 private:
  std::vector<const Module*> reached_from(std::string_view root);
  void import_all(Module& module);
  Strings candidates(Module& module);
  void describe(Module& module, const Views& questions);
  bool is_said_to_be_gone(Module& module, std::string_view name);
  void describe_name(const Module& module, Module& holder, const Item& item, bool is_own);
  void describe_bound(const Module& module, Module& holder);
  void ask_hook(Module& module, Module& visible, const Views& questions);
  static std::string origin_of(const Module& module, std::string_view name, const Value& value);
  void add(const Module& module, std::string_view name, std::string_view detail = "");
  void note_patches();
  void note_builtin_aliases();

  const Host& host_;
  std::string site_;
  Snapshot snapshot_;
  OutsideNeeds outside_;
  Interpreter interpreter_;
  std::vector<Module*> modules_;
  std::set<const Module*> imported_;
  std::set<std::string, std::less<>> exported_;  // definitions that a short public path leads to
  std::set<std::string, std::less<>> builtin_aliases_;
  Strings lines_;
};

}  // namespace tensordoctor::python
