#pragma once

#include <optional>
#include <set>
#include <string>

#include "facts/logs/traceback.hpp"
#include "rules/engine/attribution/loader_message.hpp"
#include "rules/engine/checks/wording.hpp"
#include "rules/engine/history/presence.hpp"
#include "rules/engine/language/finding.hpp"

namespace tensordoctor {

// A failure, understood as one party asking another for something that it does not have.
struct Lack {
  enum class Kind { name, argument, package, symbol, library };

  Kind kind = Kind::name;
  std::string what;      // for a sentence: "the name 'log'"
  std::string asker;     // a distribution; empty for the user's own code, or if the log does not say
  std::string provider;  // a distribution, or python, cuda and the like; empty if not known
  bool asked_by_own_code = false;
  std::string module;    // that could not be found, if that is the failure
  std::string own_file;  // that asked, where the user's code was read
  LoaderMessage loader;  // for a symbol or library
  bool is_unpickling = false;
  std::vector<NameNeed> needs;  // as the history of names knows them
};

// "the name 'log'".
std::string quoted_name(std::string_view noun, std::string_view name);

// What an error about a keyword argument, or about an attribute of an object, asks for.
NameNeed need_in_call(std::string_view line, std::string_view source);

// "torch 2.4.0", or the bare name.
std::string label_of(const Environment& environment, const std::string& name);

// With {asker}, {provider}, {asker_name}, {provider_name} and {what}.
Wording wording_for(const Environment& environment, const Lack& lack);

// With the two parties as its subjects.
Finding begin_lack_finding(const Environment& environment, CheckId id, const Lack& lack, std::string title);

// A C++ symbol without its parameters; any other as it is.
std::string demangled(std::string_view symbol);

// Who defines a demangled symbol, or ships a library of this name. Empty if not known.
std::string owner_of_symbol(const Environment& environment, const std::string& name);

Lack lack_in_binary(const Environment& environment, bool is_symbol, std::string_view name,
                    const std::string& asker);
Finding binary_lack_finding(const Environment& environment, const Lack& lack);

class LackFinder {
 public:
  explicit LackFinder(const Environment& environment);

  // The failure must outlive the finder, which keeps the answer.
  [[nodiscard]] std::optional<Lack> find(const Failure& failure) const;

  [[nodiscard]] bool is_known(std::string_view package) const;

  // The innermost package in the traceback but these, unless the user's own code comes first.
  [[nodiscard]] std::string package_behind(const Failure& failure, const Strings& others) const;

  // If the failure happened while a package was being imported: the package that called the innermost one, if
  // any, and the innermost.
  [[nodiscard]] Strings packages_being_imported(const Failure& failure) const;

 private:
  [[nodiscard]] std::optional<Lack> find_in_module(const Failure& failure) const;
  [[nodiscard]] std::optional<Lack> find_module(const Failure& failure) const;
  [[nodiscard]] std::optional<Lack> find_in_callee(const Failure& failure) const;
  [[nodiscard]] std::optional<Lack> find_in_words(const Failure& failure) const;
  [[nodiscard]] std::optional<Lack> find_in_history(const Failure& failure) const;
  [[nodiscard]] std::optional<Lack> find_in_binary(const Failure& failure) const;
  [[nodiscard]] std::string owner_of_module(std::string_view module, std::string_view path) const;
  [[nodiscard]] Lack asked_at(const Failure& failure, Lack lack) const;

  const Environment& environment_;
  std::set<std::string, std::less<>> known_;
  mutable std::map<const Failure*, std::optional<Lack>> found_;
};

}  // namespace tensordoctor
