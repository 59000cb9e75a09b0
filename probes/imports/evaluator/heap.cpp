#include "probes/imports/evaluator/heap.hpp"

#include "probes/imports/files/hidden_writes.hpp"
#include "probes/imports/limits.hpp"

namespace tensordoctor::python {
namespace {

constexpr int deepest_escape = 8;

bool is_constant(const Value& value) { return value.kind >= Kind::none && value.kind <= Kind::version; }

}  // namespace

Symbol Heap::intern(std::string_view text) {
  constexpr std::size_t block_size = 1 << 16;
  const std::size_t hash = std::hash<std::string_view>{}(text);
  const auto slot_for = [this](std::size_t wanted, std::string_view own) -> auto& {
    const std::size_t mask = symbol_slots_.size() - 1;
    for (std::size_t i = wanted & mask;; i = (i + 1) & mask) {
      auto& slot = symbol_slots_[i];
      if (slot.second == nullptr || (slot.first == wanted && *slot.second == own)) return slot;
    }
  };
  auto& slot = slot_for(hash, text);
  if (slot.second != nullptr) return slot.second;
  if (text_blocks_.empty() || text_blocks_.back().size() + text.size() > block_size)
    text_blocks_.emplace_back().reserve(block_size);
  const std::string_view block = text_blocks_.back().append(text);
  const Symbol symbol = &symbols_.emplace_back(block.substr(block.size() - text.size()));
  slot = {hash, symbol};
  bytes_ += text.size() + 4 * sizeof(slot);
  if (2 * symbols_.size() > symbol_slots_.size()) {
    for (const auto& old : std::exchange(symbol_slots_, decltype(symbol_slots_)(2 * symbol_slots_.size()))) {
      if (old.second != nullptr) slot_for(old.first, *old.second) = old;
    }
  }
  return symbol;
}

Value Heap::text(std::string_view text, Kind kind) {
  if (text.size() <= longest_text) return Value::of(kind, intern(text));
  return kind == Kind::text || kind == Kind::prefix
             ? Value::of(Kind::prefix, intern(text.substr(0, longest_text / 8)))
             : Value{};
}

Value Heap::container(Shape shape, std::initializer_list<Value> items) {
  Container& made = make(Container(shape));
  for (const Value& item : items) put(made, item.with_certainty(true));
  return Value::of(Kind::container, &made);
}

About Heap::about(Subject subject) {
  const auto [place, is_new] =
      abouts_.try_emplace({subject.kind, subject.name, subject.miss}, subjects_.size() + 1);
  if (is_new) subjects_.push_back(std::move(subject));
  return place->second;
}

Container* Heap::contents(const Value& value) {
  if (!value.is(Kind::container)) return nullptr;
  auto& container = value.as<Container>();
  for (const auto& [file, name] : std::exchange(container.unread_homes, {})) {
    // An empty global is a registry, which any other file may fill.
    if (container.items().empty() ||
        may_change_container(function_bodies(*file, *files_.text_of(*file)), *name))
      escape(value);
  }
  return &container;
}

std::optional<Value> Heap::unseen_item(const Container* container) {
  if (container == nullptr || container->is_open) return Value{.is_sure = false};
  if (container->module == nullptr) return std::nullopt;
  return Value::of(Kind::member, container->module).with_certainty(false);
}

void Heap::open_names(Container& names) {
  names.is_open = true;
  forget_constants(names);
}

void Heap::forget_constants(Container& names) {
  for (auto& [key, value] : names.items()) {
    if (is_constant(value) &&
        !(key.is(Kind::text) && (key.view().starts_with("__") || key.view().ends_with("TYPE_CHECKING"))))
      value = {};
  }
}

void Heap::escape(const Value& value, int depth) {
  if (value.is(Kind::method) && value.as<Method>().callee.is(Kind::text))
    return escape(value.as<Method>().self, depth);
  if (!value.is(Kind::container)) return;
  auto& container = value.as<Container>();
  if (container.module != nullptr) return open_names(container);
  if (std::exchange(container.has_escaped, true)) return;
  const bool is_mutable = container.shape != Shape::tuple || depth == deepest_escape;
  container.is_open = container.is_open || is_mutable;
  for (auto& item : container.items()) {
    if (depth < deepest_escape) escape(item.key, depth + 1);
    if (depth < deepest_escape) escape(item.value, depth + 1);
    if (is_mutable) item = {item.key.with_certainty(false), {}};
  }
}

Value Heap::join(const Value& first, const Value& second) {
  if (first.is_same(second)) return first.derived_from(second.about);
  escape(first);
  escape(second);
  if (first.is(Kind::some_namespace) || second.is(Kind::some_namespace))
    return {.kind = Kind::some_namespace};
  const auto is_module = [](const Value& value) {
    return value.is(Kind::module) || value.is(Kind::some_module);
  };
  return {.kind = is_module(first) || is_module(second) ? Kind::some_module : Kind::unknown,
          .about = first.about == 0 ? second.about : first.about};
}

// Two lists of names, as a lazy module's table has, become one whose items may each be there.
Value Heap::join_entries(const Value& first, const Value& second) {
  const auto is_list_of_names = [](const Value& value) {
    if (!value.is(Kind::container)) return false;
    const auto& list = value.as<Container>();
    return list.shape == Shape::list && !list.is_open && list.unread_homes.empty() &&
           std::ranges::all_of(list.items(), [](const Item& item) { return item.key.is(Kind::text); });
  };
  if (first.is_same(second) || !is_list_of_names(first) || !is_list_of_names(second))
    return join(first, second);
  const Value both = container(Shape::list);
  for (const Value& each : {first, second}) {
    put_all(both.as<Container>(), each, false);
    escape(each);
  }
  return both;
}

void Heap::put(Container& target, Value key, const Value& value) {
  bytes_ += sizeof(Item);
  const bool is_sure = key.is_sure && !(target.has_escaped && target.module == nullptr);
  if (target.is_sequence()) return target.add({key.with_certainty(is_sure), {}});
  if (key.is(Kind::unknown)) {
    escape(value);
    if (target.shape == Shape::dict) escape(Value::of(Kind::container, &target));
    target.is_open = true;
    return;
  }
  const bool is_wildcard = key.is(Kind::prefix) || key.is(Kind::exported) || key.is(Kind::member);
  if (is_wildcard && target.module != nullptr) forget_constants(target);
  Item* item = target.find(key);
  if (item == nullptr && key.is(Kind::container)) {
    const auto equal = std::ranges::find_if(
        target.items(), [&](const Item& each) { return equals(each.key, key) == Truth::yes; });
    if (equal != target.items().end()) item = &*equal;
  }
  if (item == nullptr) {
    target.add({key.with_certainty(is_sure), value.with_certainty(true)});
  } else if (is_sure && !is_wildcard) {
    *item = {key, value.with_certainty(true)};
  } else {
    const Value either =
        target.module != nullptr ? join(item->value, value) : join_entries(item->value, value);
    item->value = either.with_certainty(true);
  }
}

void Heap::put_all(Container& target, const Value& source, bool is_sure) {
  const Container* from = contents(source);
  const bool needs_pairs = target.shape == Shape::dict && (from == nullptr || from->shape != Shape::dict);
  if (const auto more = unseen_item(from)) put(target, *more);
  target.is_open = target.is_open || from == nullptr || from->is_open;
  if (from == nullptr) return;
  target.is_unordered = target.is_unordered || from->is_unordered || from->shape == Shape::set;
  for (const auto& [key, value] : std::vector(from->items())) {
    const bool is_there = is_sure && key.is_sure;
    if (!needs_pairs) {
      put(target, key.derived_from(source.about).with_certainty(is_there),
          target.shape == Shape::dict ? value : Value{});
    } else if (const Container* pair = contents(key);
               pair != nullptr && pair->is_exact() && pair->items().size() == 2) {
      put(target, pair->items()[0].key.with_certainty(is_there), Value(pair->items()[1].key));
    } else {
      put(target, {}, key);
    }
  }
}

}  // namespace tensordoctor::python
