// The Heap's three-valued answers to `==`, `in` and `if`.

#include "facts/pep/version.hpp"
#include "probes/imports/evaluator/heap.hpp"

namespace tensordoctor::python {
namespace {

bool is_textual(const Value& value) {
  return value.is(Kind::text) || value.is(Kind::prefix) || value.is(Kind::exported) || value.is(Kind::member);
}

// Its `==` is that of a built-in type, so values of other kinds differ from it.
bool is_plain(const Value& value) {
  return value.is(Kind::none) || value.is_number() || is_textual(value) || value.is(Kind::container) ||
         value.is(Kind::function) || (value.is(Kind::module) && value.as<Module>().type == nullptr);
}

}  // namespace

Truth Heap::equal_texts(const Value& text, const Value& other) {
  if (!text.is(Kind::text)) return other.is(Kind::text) ? equal_texts(other, text) : Truth::unknown;
  if (other.is(Kind::text)) return truth(text.is_same(other));
  const bool may_be =
      other.is(Kind::prefix) ? text.view().starts_with(other.view()) : may_be_name_(other, text.symbol());
  return may_be ? Truth::unknown : Truth::no;
}

Truth Heap::equal_containers(Container& left, Container& right, int depth) {
  constexpr int deepest = 4;
  if (!left.is_exact() || !right.is_exact() || depth == deepest) return Truth::unknown;
  if (left.shape != right.shape)
    return left.is_sequence() || right.is_sequence() ? Truth::no : Truth::unknown;
  if (left.items().empty() || right.items().empty())
    return truth(left.items().size() == right.items().size());
  if (!left.is_sequence() || left.is_unordered || right.is_unordered) return Truth::unknown;
  if (left.items().size() != right.items().size()) return Truth::no;
  Truth result = Truth::yes;
  for (std::size_t i = 0; i < left.items().size() && result == Truth::yes; ++i)
    result = equals(left.items()[i].key, right.items()[i].key, depth + 1);
  return result;
}

Truth Heap::equals(const Value& left, const Value& right, int depth) {
  if (is_textual(left) && is_textual(right)) return equal_texts(left, right);
  if (left.is_number() && right.is_number()) return truth(left.number == right.number);
  if (left.is(Kind::container) && right.is(Kind::container))
    return equal_containers(*contents(left), *contents(right), depth);
  if (left.is(Kind::version) && right.is(Kind::version))
    return truth(Version::parse(left.view()) == Version::parse(right.view()));
  return is_plain(left) && is_plain(right) ? truth(left.is_same(right)) : Truth::unknown;
}

Truth Heap::holds(const Value& whole, const Value& part) {
  if (whole.is(Kind::text) && part.is(Kind::text)) return truth(contains(whole.view(), part.view()));
  Container* container = contents(whole);
  if (container == nullptr) return Truth::unknown;
  // A module may have names that only its functions' text shows.
  Truth result = container->is_open || container->module != nullptr ? Truth::unknown : Truth::no;
  if (!container->is_sequence() && part.is(Kind::text)) {
    if (const Item* item = container->find(part)) return item->key.is_sure ? Truth::yes : Truth::unknown;
    if (!container->has_loose_keys()) return result;
  }
  for (std::size_t i = 0; i < container->items().size() && result != Truth::yes; ++i) {
    const Value key = container->items()[i].key;
    if (key.is_sure || result == Truth::no)
      result = either(result, both(equals(key, part), key.is_sure ? Truth::yes : Truth::unknown));
  }
  return result;
}

Truth Heap::truth_of(const Value& value) {
  switch (value.kind) {
    case Kind::none:
      return Truth::no;
    case Kind::boolean:
    case Kind::integer:
      return truth(value.number != 0);
    case Kind::text:
      return truth(!value.view().empty());
    case Kind::prefix:
      return value.view().empty() ? Truth::unknown : Truth::yes;
    case Kind::module:
      return value.as<Module>().type == nullptr ? Truth::yes : Truth::unknown;
    case Kind::class_:
      return value.as<Class>().is_open ? Truth::unknown : Truth::yes;
    case Kind::version:
    case Kind::path:
    case Kind::regex:
    case Kind::spec:
    case Kind::match:
    case Kind::function:
    case Kind::method:
    case Kind::model:
      return Truth::yes;
    case Kind::container:
      break;
    default:
      return Truth::unknown;
  }
  const Container& container = *contents(value);
  if (std::ranges::any_of(container.items(), [](const Item& item) { return item.key.is_sure; }))
    return Truth::yes;
  return container.is_open || !container.items().empty() ? Truth::unknown : Truth::no;
}

}  // namespace tensordoctor::python
