#pragma once

#include <cstdint>
#include <string_view>

namespace tensordoctor::python {

// An interned text, so equal texts have equal addresses.
using Symbol = const std::string_view*;

// What in the environment a value was derived from: an index into the Heap's subjects, or 0 for nothing.
using About = std::uint32_t;

enum class Kind : std::uint8_t {
  unknown,
  none,
  boolean,
  integer,
  // These hold a Symbol.
  text,
  prefix,    // a text of which only the start is known
  exported,  // any of the names that the modules under this folder list in __all__
  version,
  path,
  regex,
  spec,  // what find_spec gives; the symbol is its origin
  // These point to an object.
  container,
  match,  // a container of its groups
  module,
  member,  // any of the names that this module has
  function,
  class_,
  decorated,
  method,
  parent,  // what super() gives: a Method
  model,
  exception,
  // These are the only ones of their kind.
  some_module,     // one that we cannot name, so writing to it may change any
  some_namespace,  // the same for a module's names
  sys_modules,
  sys_path,
  sys_meta_path,
  environ_,
};

// What is known of a Python object.
struct Value {
  Kind kind = Kind::unknown;
  bool is_sure = true;  // as an item or a name: it is there for certain
  bool is_module_name = false;
  About about = 0;
  std::int64_t number = 0;

  static Value none() { return {.kind = Kind::none}; }
  static Value boolean(bool value) { return {.kind = Kind::boolean, .number = value ? 1 : 0}; }
  static Value integer(std::int64_t value) { return {.kind = Kind::integer, .number = value}; }
  static Value of(Kind kind, const void* object) {
    return {.kind = kind, .number = static_cast<std::int64_t>(reinterpret_cast<std::intptr_t>(object))};
  }
  static Value text(Symbol symbol) { return of(Kind::text, symbol); }

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is_number() const { return kind == Kind::integer || kind == Kind::boolean; }
  [[nodiscard]] bool is_same(const Value& other) const {
    return kind == other.kind && number == other.number;
  }
  template <typename T>
  [[nodiscard]] T& as() const {
    return *reinterpret_cast<T*>(static_cast<std::intptr_t>(number));  // NOLINT(performance-no-int-to-ptr)
  }
  [[nodiscard]] Symbol symbol() const { return &as<const std::string_view>(); }
  [[nodiscard]] std::string_view view() const { return *symbol(); }

  [[nodiscard]] Value derived_from(About source) const {
    Value result = *this;
    if (result.about == 0) result.about = source;
    return result;
  }
  [[nodiscard]] Value with_certainty(bool sure) const {
    Value result = *this;
    result.is_sure = sure;
    return result;
  }
};

}  // namespace tensordoctor::python
