#include "probes/imports/models/models.hpp"

namespace tensordoctor::python {
namespace {

// keys, values and items.
Value dict_view(Heap& heap, const Value& self, std::string_view name) {
  const Container& dict = *heap.contents(self);
  const Value result = heap.container(name == "keys" ? Shape::set : Shape::list);
  auto& view = result.as<Container>();
  view.is_open = dict.is_open;
  view.is_unordered = dict.is_unordered;
  if (name == "keys") heap.put_all(view, self, true);
  std::vector<Item> items = name == "keys" ? std::vector<Item>{} : dict.items();
  if (name != "keys" && dict.module != nullptr && !dict.is_open)
    items.push_back({*Heap::unseen_item(&dict), {}});
  for (const auto& [key, value] : items)
    heap.put(
        view,
        (name == "values" ? value : heap.container(Shape::tuple, {key, value})).with_certainty(key.is_sure));
  return result;
}

Value dict_get(Interpreter& interpreter, const Value& self, std::string_view name,
               const Arguments& arguments) {
  Heap& heap = interpreter.heap();
  const Value otherwise = arguments.are(1) ? Value::none() : arguments[1];
  // Only reading a whole folder tells which names this key stands for. That can wait until one is asked for.
  if (name == "setdefault" && arguments[0].is(Kind::exported) && otherwise.is(Kind::container)) {
    heap.escape(self);
    heap.escape(otherwise);
    return otherwise;
  }
  const Truth is_there = heap.holds(self, arguments[0]);
  Value value = is_there == Truth::no ? otherwise : item_of(heap, self, arguments[0]);
  if (is_there == Truth::unknown && name != "setdefault") value = heap.join(value, otherwise);
  if (name == "setdefault" && is_there == Truth::no) interpreter.set_item(self, arguments[0], otherwise);
  if (name == "setdefault" && is_there == Truth::unknown) {
    heap.put(self.as<Container>(), arguments[0].with_certainty(false), otherwise);
    value = item_of(heap, self, arguments[0]);
  }
  if (Item* item =
          name == "pop" && is_there != Truth::no ? self.as<Container>().find(arguments[0]) : nullptr) {
    item->key.is_sure = false;
    if (!interpreter.is_unsure()) self.as<Container>().erase(item);
  } else if (name == "pop" && is_there != Truth::no && self.as<Container>().module == nullptr) {
    heap.escape(self);
  }
  return value.with_certainty(true);
}

void add_all(Interpreter& interpreter, const Value& target, const Arguments& arguments, bool is_sure) {
  Heap& heap = interpreter.heap();
  auto& container = target.as<Container>();
  const Module* owner = container.module;
  if (owner != nullptr) is_sure = is_sure && owner->state == Module::State::running;
  for (const Value& source : arguments.positional) heap.put_all(container, source, is_sure);
  for (const auto& [name, value] : arguments.keywords) interpreter.set_item(target, Value::text(name), value);
  if (arguments.has_more_positional || arguments.has_more_keywords) heap.put_all(container, {}, false);
  if (owner != nullptr && container.is_open) interpreter.open_module(*container.module);
}

}  // namespace

Value call_container_method(Interpreter& interpreter, const Value& self, std::string_view name,
                            const Arguments& arguments) {
  Heap& heap = interpreter.heap();
  auto& container = self.as<Container>();
  const bool is_dict = container.shape == Shape::dict;
  const bool is_sure = !interpreter.is_unsure();
  if (is_dict && (name == "keys" || name == "values" || name == "items")) return dict_view(heap, self, name);
  if (is_dict && (name == "get" || name == "setdefault" || name == "pop"))
    return dict_get(interpreter, self, name, arguments);
  if (name == "copy" || name == "union") {
    const Value copy = heap.container(container.shape);
    copy.as<Container>().is_frozen = container.is_frozen;
    heap.put_all(copy.as<Container>(), self, true);
    add_all(interpreter, copy, arguments, true);
    return copy;
  }
  if (name == "append" || name == "add" || name == "insert") {
    heap.put(container, arguments[name == "insert" ? 1 : 0].with_certainty(is_sure));
    container.is_unordered = container.is_unordered || name == "insert" || interpreter.frame().has_no_order;
  } else if (name == "extend" || name == "update") {
    add_all(interpreter, self, arguments, is_sure);
  } else if (name == "__setitem__") {
    interpreter.set_item(self, arguments[0], arguments[1]);
  } else if (name == "sort" || name == "reverse") {
    container.is_unordered = true;
  } else if (name == "remove" || name == "discard") {
    for (auto& item : container.items())
      item.key.is_sure = item.key.is_sure && heap.equals(item.key, arguments[0]) == Truth::no;
  } else {
    const bool only_reads = has(
        std::array{"index", "count", "intersection", "difference", "issubset", "issuperset", "isdisjoint"},
        name);
    if (!only_reads) heap.escape(self);
    return {};
  }
  return Value::none();
}

}  // namespace tensordoctor::python
