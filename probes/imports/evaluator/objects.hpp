#pragma once

#include <optional>

#include "facts/import_failure.hpp"
#include "probes/imports/evaluator/container.hpp"
#include "probes/imports/files/module_finder.hpp"
#include "probes/imports/files/source_files.hpp"

namespace tensordoctor::python {

class Interpreter;
struct Class;
struct Decorated;
struct Function;
struct Raised;

// Also an instance of a class of modules, as lazy modules are, or of a class in the user's own code.
struct Module {
  enum class State { fresh, running, done, failed };
  enum class Place { package, standard_library, own_code };

  std::string name;
  Place place = Place::package;
  State state = State::fresh;
  Location location;
  Module* parent = nullptr;
  ByName<Module*> children;
  SourceFile* file = nullptr;
  Container names;
  Class* type = nullptr;
  Module* stands_for = nullptr;       // whose replacement it is
  std::optional<Value> replacement;   // what it put in its own place in sys.modules
  std::vector<Module*> star_sources;  // whose names it may have too
  std::vector<Decorated*> decorated;
  std::vector<Symbol> rebound;         // by `global` statements in its functions
  std::vector<Symbol> declared_names;  // in the stub beside its source
  const Raised* failure = nullptr;
  bool may_fail = false;  // it has a `raise` under a test that we could not decide
  bool is_settled = false;
  bool is_being_asked = false;
  bool postpones_annotations = false;
  bool has_unknown_children = false;  // it registers modules under names that we could not tell

  // Only a top-level module has these, for all that is under it.
  std::vector<Module*> imported;  // other top-level modules
  std::vector<Value> import_hooks;
  Strings added_folders;             // to sys.path
  bool extends_import_path = false;  // by a folder that we cannot name

  [[nodiscard]] Module& top() {
    if (stands_for != nullptr) return stands_for->top();
    return parent == nullptr ? *this : parent->top();
  }
  [[nodiscard]] bool is_own() const { return place == Place::own_code; }
  // What importing it gives.
  [[nodiscard]] Value visible() const { return replacement.value_or(Value::of(Kind::module, this)); }
};

inline std::string dotted_name(const Module* parent, std::string_view name) {
  return parent == nullptr ? std::string(name) : (parent->name + ".").append(name);
}

// The names of a call, a class body or a comprehension.
struct Scope {
  Container names;
  Scope* outer = nullptr;
  Class* type = nullptr;  // whose body this is
  bool is_comprehension = false;
  bool is_captured = false;
  std::vector<Symbol> globals;
  std::vector<Symbol> nonlocals;
};

// A function's own copy of its text, parsed when it is first called.
struct FunctionCode {
  std::string text;
  Parsed tree = tl::unexpected(std::size_t{0});
  int idle_calls = 0;  // in a row, that gave nothing known and changed nothing
  int active_calls = 0;
  bool was_called = false;
};

struct Function {
  Symbol name;
  Module* module;
  SourceFile* file;
  std::uint32_t offset;
  std::uint32_t length;
  Scope* closure = nullptr;
  Class* owner = nullptr;
  FunctionCode* code = nullptr;
  std::vector<Value> defaults;
  bool is_async = false;
};

struct Class {
  Symbol name;
  Module* module = nullptr;  // null for a built-in one
  std::vector<Value> bases;
  Container members;
  Container static_methods;    // with its class methods; its own alone
  std::vector<Symbol> fields;  // the names that its body annotates
  bool keeps_methods = false;  // as opposed to only those that decide how it is called
  bool is_import_hook = false;
  bool is_dataclass = false;
  bool is_open = false;  // a metaclass, or code that we did not evaluate, may have changed it
};

struct Arguments {
  struct Keyword {
    Symbol name;
    Value value;
  };
  std::vector<Value> positional;
  std::vector<Keyword> keywords;
  bool has_more_positional = false;
  bool has_more_keywords = false;
  bool is_for_effect = false;  // the result is thrown away

  // Unknown if there is none.
  [[nodiscard]] Value operator[](std::size_t index) const {
    return index < positional.size() ? positional[index] : Value{};
  }
  [[nodiscard]] bool are(std::size_t count) const {
    return positional.size() == count && keywords.empty() && !has_more_positional && !has_more_keywords;
  }
  // By place or by name.
  [[nodiscard]] Value get(std::size_t index, std::string_view name, Value otherwise) const {
    for (const auto& keyword : keywords) {
      if (*keyword.name == name) return keyword.value;
    }
    return index < positional.size() || has_more_positional || has_more_keywords ? (*this)[index] : otherwise;
  }
};

// A definition whose decorators are applied only when it matters what they make of it.
struct Decorated {
  struct Decorator {
    Value callee;
    std::optional<Arguments> arguments;  // if the decorator is what a call gives
  };
  Value value;
  Module* module;
  std::vector<Decorator> waiting;  // the outermost first
};

struct Method {
  Value self;
  Value callee;  // a function, the name of a built-in method, or for super() the class
};

// A function of Python or of a library that we compute ourselves.
struct Model {
  using Compute = Value(Interpreter&, const Model&, const Arguments&);
  Compute* compute;
  Symbol name;
  Module* module = nullptr;  // that has it
};

// A frame of a traceback.
struct Step {
  Module* module;
  SourceFile* file;
  std::size_t offset;
  Symbol function;  // null at a module's top level
  const Step* inner;
};

// Something that was asked for and is not there.
struct Miss {
  ImportFailure::Kind kind;
  std::string module;  // that is missing, or that lacks the name
  std::string name;
  std::string error;          // as Python would print it
  Module* provider;           // null if a top-level module is missing
  bool is_forwarded = false;  // a keyword that came through **kwargs
  bool is_stated = false;     // the provider's own __getattr__ names it as gone
};

// What a decision rested on.
struct Subject {
  enum class Kind { python, system, distribution, module };
  Kind kind;
  std::string name;
  const Miss* miss = nullptr;
};

using Site = std::pair<const SourceFile*, std::size_t>;

struct Raised {
  Class* type = nullptr;  // null if it is not known
  Value message;
  const Miss* miss = nullptr;
  const Raised* earlier = nullptr;  // that was being handled
  About about = 0;                  // what decided that it is raised
  bool is_unconditional = false;    // at a module's top level
  const Step* steps = nullptr;      // the outermost so far
  Site site;                        // of its `raise`
};

}  // namespace tensordoctor::python
