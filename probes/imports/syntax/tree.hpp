#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor::python {

// Each comment lists the children. A part in brackets is `empty` where the source has none.
enum class Syntax : std::uint8_t {
  empty,
  group,  // any number
  // Statements.
  expression,
  assign,       // value, targets...
  augmented,    // target, value; the text is the operator
  annotated,    // target, annotation, [value]
  import,       // aliases
  import_from,  // aliases; the text is the module
  alias,        // [name]; the text is what is imported
  if_,          // test, body, else
  while_,       // test, body, else
  for_,         // target, iterable, body, else
  try_,         // body, handlers, else, finally
  handler,      // [type], [name], body
  with,         // items, body
  with_item,    // manager, [target]
  function,     // name, decorators, parameters, [returns], [body]; the text runs from "def" to its end
  parameter,    // [annotation], [default]; the text is the name
  class_,       // name, decorators, arguments, body
  return_,      // [value]
  raise,        // [exception], [cause]
  delete_,
  global,
  nonlocal,
  assert_,  // test, [message]
  pass,
  break_,
  continue_,
  match,       // subject, cases...
  case_,       // pattern, [guard], body
  type_alias,  // name
  // Expressions.
  name,
  number,
  constant,   // None, True, False or "..."
  string,     // pieces and fields
  piece,      // the text is as written between the quotes
  field,      // the expression in an f-string's braces
  attribute,  // owner; the text is the name
  subscript,  // owner, index
  slice,      // [start], [stop], [step]
  call,       // callee, arguments...
  keyword,    // value; the text is the name
  starred,
  double_starred,
  tuple,
  list,
  set,
  dict,  // pairs and double_starred
  pair,
  comprehension,  // element, clauses...; the text is the opening bracket
  for_clause,     // target, iterable
  if_clause,
  lambda,       // parameters, body
  conditional,  // body, test, else
  and_,
  or_,
  unary,       // the text is the operator, here and in the next two
  binary,      // left, right
  comparator,  // right
  compare,     // left, comparators...
  walrus,      // name, value
  await,
  yield,
};

enum class Flag : std::uint16_t {
  none = 0,
  raw = 1,        // a piece
  bytes = 2,      // a piece
  formatted = 4,  // a piece of an f-string, or a field with a conversion or a format
  async = 8,
  lazy = 16,  // an import
  positional_only = 32,
  keyword_only = 64,  // with `variadic`, **kwargs
  variadic = 128,
  negated = 256,  // "is not" and "not in"
};

constexpr Flag operator|(Flag a, Flag b) {
  return static_cast<Flag>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

struct Node {
  class Iterator {
   public:
    explicit Iterator(const Node* node) : node_(node) {}
    const Node& operator*() const { return *node_; }
    void operator++() { node_ = node_->next; }
    bool operator==(const Iterator&) const = default;

   private:
    const Node* node_;
  };
  // A node and its later siblings.
  struct Run {
    const Node* first;
    [[nodiscard]] Iterator begin() const { return Iterator(first); }
    [[nodiscard]] static Iterator end() { return Iterator(nullptr); }
  };

  Syntax kind = Syntax::empty;
  Flag flags = Flag::none;
  std::string_view text;  // in the source; failing any other, the first token
  const Node* first = nullptr;
  const Node* next = nullptr;
  mutable const std::string_view* symbol = nullptr;  // the evaluator keeps the interned text here

  [[nodiscard]] bool is(Syntax other) const { return kind == other; }
  [[nodiscard]] bool has(Flag flag) const {
    return (static_cast<unsigned>(flags) & static_cast<unsigned>(flag)) != 0;
  }
  [[nodiscard]] const Node& operator[](std::size_t index) const {
    const Node* child = first;
    for (; index > 0; --index) child = child->next;
    return *child;
  }
  [[nodiscard]] Iterator begin() const { return Iterator(first); }
  [[nodiscard]] static Iterator end() { return Iterator(nullptr); }
  [[nodiscard]] Run after_first() const { return {first->next}; }
};

// A function's body, which was passed over without parsing.
struct SkippedBody {
  std::string_view name;
  std::string_view text;
};

constexpr std::size_t nodes_per_block = 64;

// Holds views into the text that it was parsed from.
struct Tree {
  const Node* root = nullptr;
  std::vector<SkippedBody> skipped;
  Views global_statements;  // in those bodies: what follows the keyword
  bool has_yield = false;
  bool has_wide_names = false;  // Python normalises these, so one spelling may bind another
  std::vector<std::vector<Node>> blocks;
};

}  // namespace tensordoctor::python
