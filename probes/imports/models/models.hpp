#pragma once

#include "probes/imports/evaluator/interpreter.hpp"

// The parts of Python and of a few libraries that we compute ourselves, since their source is C or is beyond
// the evaluator. The table python-models says which name has which model.
namespace tensordoctor::python {

void add_builtins(Heap& heap, Container& builtins);

// Nothing if there is no model of that name.
std::optional<Value> make_model(Interpreter& interpreter, std::string_view model, Symbol name,
                                Module& module);

// An attribute of a built-in object that is no method, such as a version's `major`.
std::optional<Value> builtin_property(Interpreter& interpreter, const Value& owner, std::string_view name);

Value call_builtin_method(Interpreter& interpreter, const Value& self, std::string_view name,
                          const Arguments& arguments);

Value call_text_method(Heap& heap, std::string_view text, std::string_view name, const Arguments& arguments);

Value call_container_method(Interpreter& interpreter, const Value& self, std::string_view name,
                            const Arguments& arguments);

// `name` is match, search, fullmatch or findall.
Value match_regex(Heap& heap, std::string_view name, const Value& expression, const Value& subject);

struct NamedModel {
  std::string_view name;
  Model::Compute* compute;
};

// Those that Python has as built-in functions, and those that only the table names.
std::vector<NamedModel> builtin_models();
std::vector<NamedModel> library_models();

}  // namespace tensordoctor::python
