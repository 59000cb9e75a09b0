// Reading and binding names.

#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/syntax/bound_names.hpp"

namespace tensordoctor::python {

Value Interpreter::load(Symbol name) {
  // A name that may not be bound here may be found further out.
  std::optional<Value> unsure;
  const auto settles = [&](const Item* item) {
    if (item == nullptr) return false;
    unsure = unsure ? heap_.join(*unsure, item->value) : item->value;
    return item->key.is_sure;
  };
  for (Scope* scope = frame_->scope; scope != nullptr && !has(scope->globals, name); scope = scope->outer) {
    const Item* item = scope->names.find(name);
    if (settles(item)) return *unsure;
    if (item != nullptr && scope->type == nullptr) return item->value.with_certainty(false);
  }
  if (settles(frame_->module->names.find(name)) || settles(builtins_.find(name))) return *unsure;
  return unsure.value_or(Value{}).with_certainty(false);
}

// A name on a line of its own asks whether it is bound. We do not know all of Python's built-in names, but
// none is spelt like NumPy's __NUMPY_SETUP__.
void Interpreter::test_name(const Node& name) {
  const bool is_flag =
      name.text.starts_with("__") && name.text.size() > 2 && name.text[2] >= 'A' && name.text[2] <= 'Z';
  Container& names = frame_->module->names;
  if (is_flag && frame_->scope == nullptr && !names.is_open && !frame_->module->is_own() &&
      names.find(symbol_of(name)) == nullptr)
    raise(builtin("NameError"), {}, 0);
  if (pending_ == nullptr) evaluate(name);
}

void Interpreter::store(Symbol name, Value value, bool is_sure) {
  if (pending_ != nullptr) return;
  Scope* scope = frame_->scope;
  if (value.kind <= Kind::prefix) value = value.derived_from(frame_->decided_by);
  if (scope != nullptr && has(scope->nonlocals, name)) {
    for (scope = scope->outer; scope != nullptr && scope->names.find(name) == nullptr;) scope = scope->outer;
    is_sure = false;
  }
  if (scope != nullptr && !has(scope->globals, name))
    return heap_.put(
        scope->names,
        Value::text(name).with_certainty(
            is_sure && (scope->is_comprehension || frame_->binds_loop_variable || !is_unsure_here())),
        value);
  Module& module = *frame_->module;
  if (has(module.rebound, name)) value = heap_.join(value, Value{});
  if (value.is(Kind::container) && value.as<Container>().shape != Shape::tuple && module.file != nullptr)
    value.as<Container>().unread_homes.push_back({module.file, name});
  heap_.put(module.names,
            Value::text(name).with_certainty(is_sure && (frame_->binds_loop_variable || !is_unsure())),
            value);
}

void Interpreter::assign(const Node& target, const Value& value) {
  if (target.is(Syntax::name)) return store(symbol_of(target), value);
  if (target.is(Syntax::tuple) || target.is(Syntax::list)) return unpack(target, value);
  if (target.is(Syntax::starred)) return assign(target[0], value);
  if (!target.is(Syntax::attribute) && !target.is(Syntax::subscript)) return;
  const Value owner = evaluate(target[0]);
  if (target.is(Syntax::attribute)) return set_attribute(owner, Value::text(symbol_of(target)), value);
  set_item(owner, evaluate(target[1]), value);
}

void Interpreter::unpack(const Node& target, const Value& value) {
  std::int64_t count = 0;
  bool has_star = false;
  for (const Node& part : target) {
    ++count;
    has_star = has_star || part.is(Syntax::starred);
  }
  const Container* source = heap_.contents(value);
  const auto size = source == nullptr ? 0 : static_cast<std::int64_t>(source->items().size());
  const bool fits =
      source != nullptr && source->is_sequence() && (has_star ? size >= count - 1 : size == count);
  if (!fits) heap_.escape(value);
  if (!fits) ++doubts_;
  std::int64_t next = 0;
  for (const Node& part : target) {
    const std::int64_t end = next + (part.is(Syntax::starred) ? size - count + 1 : 1);
    Value piece;
    if (fits && part.is(Syntax::starred)) {
      piece = heap_.container(Shape::list);
      heap_.put_all(piece.as<Container>(), slice_of(heap_, value, Value::integer(next), Value::integer(end)),
                    true);
    } else if (fits) {
      piece = item_of(heap_, value, Value::integer(next));
    }
    assign(part, piece.derived_from(value.about));
    next = end;
  }
}

void Interpreter::remove(const Node& target) {
  if (target.is(Syntax::name)) {
    Container& names = frame_->scope == nullptr ? frame_->module->names : frame_->scope->names;
    Item* item = names.find(symbol_of(target));
    if (item == nullptr || !item->key.is_sure) ++doubts_;
    if (item != nullptr) item->key.is_sure = false;
    if (item != nullptr && !is_unsure_here()) names.erase(item);
  } else if (target.is(Syntax::attribute) || target.is(Syntax::subscript)) {
    const Value owner = evaluate(target[0]);
    Container* names = owner.is(Kind::module) ? &owner.as<Module>().names : heap_.contents(owner);
    const Value key = target.is(Syntax::attribute) ? Value::text(symbol_of(target)) : evaluate(target[1]);
    if (Item* item = names == nullptr || names->module == nullptr ? nullptr : names->find(key))
      item->key.is_sure = false;
    if (names != nullptr && names->module == nullptr) heap_.escape(owner);
    ++doubts_;
  } else {
    for (const Node& part : target) remove(part);
  }
}

// These are unbound only if the pending exception is real, which is looked into when one of them is missed.
void Interpreter::note_skipped_names(const Node& statements) {
  for (const auto name : names_bound_in(statements))
    skipped_names_.emplace(name == "*" ? frame_->module->top().name + ".*" : std::string(name),
                           std::pair(frame_->module, pending_));
}

// For statements that may have run in part, or may run again.
void Interpreter::forget_bindings(const Node& statements, bool existing_only) {
  const Views names = names_bound_in(statements);
  Container& bound = frame_->scope == nullptr ? frame_->module->names : frame_->scope->names;
  for (const auto name : names) {
    const Symbol symbol = heap_.intern(name);
    if (name == "*" && !existing_only) Heap::open_names(bound);
    if (name != "*" && (!existing_only || bound.find(symbol) != nullptr)) store(symbol, {}, false);
  }
}

void Interpreter::release(std::unique_ptr<Scope> scope) {
  if (scope->is_captured) captured_scopes_.push_back(std::move(scope));
}

}  // namespace tensordoctor::python
