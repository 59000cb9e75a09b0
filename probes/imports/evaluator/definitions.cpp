// Functions, classes and their decorators.

#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/files/hidden_writes.hpp"

namespace tensordoctor::python {
namespace {

bool decides_calls(std::string_view method) {
  return method == "__init__" || method == "__new__" || method == "__init_subclass__" || method == "__str__";
}

bool is_builtin(const Class* type, std::string_view name) {
  return type != nullptr && type->module == nullptr && *type->name == name;
}

}  // namespace

std::vector<Decorated::Decorator> Interpreter::evaluate_decorators(const Node& decorators) {
  std::vector<Decorated::Decorator> list;
  for (const Node& node : decorators) {
    Decorated::Decorator& decorator = list.emplace_back();
    decorator.callee = evaluate(node.is(Syntax::call) ? node[0] : node);
    if (decorator.callee.is(Kind::method)) heap_.escape(decorator.callee);
    if (!node.is(Syntax::call)) continue;
    decorator.arguments = evaluate_arguments(node.after_first(), decorator.callee.is(Kind::unknown));
    frame_->at = node.text.data();
    if (decorator.callee.is(Kind::function) && pending_ == nullptr)
      accepts_keywords(decorator.callee.as<Function>(), *decorator.arguments);
    if (decorator.callee.is(Kind::class_) && pending_ == nullptr)
      check_constructor(decorator.callee.as<Class>(), *decorator.arguments);
    call_unknown(*decorator.arguments);
  }
  return list;
}

void Interpreter::bind_definition(Symbol name, const Value& value,
                                  std::vector<Decorated::Decorator> decorators) {
  if (decorators.empty()) return store(name, value);
  const bool is_hopeless = decorators.size() == 1 && decorators.front().callee.is(Kind::unknown);
  if (is_hopeless) decorators.front().arguments.reset();
  auto& decorated = heap_.make(Decorated{value, frame_->host, std::move(decorators)});
  if (frame_->scope == nullptr) frame_->module->decorated.push_back(&decorated);
  ++doubts_;
  // In a function it is a wrapper, about to be returned.
  const Value result = Value::of(Kind::decorated, &decorated);
  store(name, frame_->function != nullptr && !frame_->module->is_own() ? undecorated(result) : result);
}

// Applies the decorators that are waiting.
Value Interpreter::undecorated(const Value& value) {
  if (!value.is(Kind::decorated)) return value;
  auto& decorated = value.as<Decorated>();
  if (decorated.waiting.empty() || pending_ != nullptr)
    return pending_ == nullptr ? decorated.value : Value{};
  Activation frame{.module = decorated.module,
                   .host = decorated.module,
                   .caller = frame_,
                   .call_depth = frame_->function == nullptr ? 0 : 1,
                   .is_settling = frame_->is_settling};
  const Scoped current(frame_, &frame);
  const Scoped doubts(doubts_, doubts_);
  const auto waiting = std::exchange(decorated.waiting, {});
  Value result = std::exchange(decorated.value, {});
  for (auto decorator = waiting.rbegin(); decorator != waiting.rend(); ++decorator) {
    result = quietly([&] {
      const Value callee =
          decorator->arguments ? call(decorator->callee, *decorator->arguments) : decorator->callee;
      return undecorated(call(callee, {.positional = {result}, .is_for_effect = true}));
    });
  }
  decorated.value = result;
  return result;
}

void Interpreter::run_function_definition(const Node& definition) {
  Class* owner = frame_->scope == nullptr ? nullptr : frame_->scope->type;
  // These are called through their class, which we know, and often as decorators.
  const Node* only =
      owner != nullptr && definition[1].first != nullptr && definition[1].first->next == nullptr
          ? definition[1].first
          : nullptr;
  const bool is_static = only != nullptr && (only->text == "staticmethod" || only->text == "classmethod") &&
                         !decides_calls(definition[0].text);
  auto decorators = is_static ? std::vector<Decorated::Decorator>{} : evaluate_decorators(definition[1]);
  const bool is_kept =
      owner == nullptr || owner->keeps_methods || is_static || decides_calls(definition[0].text);
  std::vector<Value> defaults;
  for (const Node& parameter : definition[2]) {
    if (!is_kept) touch(parameter[1]);
    if (is_kept && !parameter[1].is(Syntax::empty)) defaults.push_back(evaluate(parameter[1]));
    touch_annotation(parameter[0]);
  }
  touch_annotation(definition[3]);
  if (pending_ != nullptr) return;
  const Symbol name = symbol_of(definition[0]);
  if (!is_kept) return store(name, {});
  // A mutable default outlives the call.
  for (const Value& value : defaults) heap_.escape(value);
  Scope* closure = frame_->scope;
  while (closure != nullptr && closure->type != nullptr) closure = closure->outer;
  for (Scope* scope = closure; scope != nullptr; scope = scope->outer) scope->is_captured = true;
  auto& function =
      heap_.make(Function{.name = name,
                          .module = frame_->module,
                          .file = frame_->file,
                          .offset = static_cast<std::uint32_t>(frame_->offset_of(definition.text.data())),
                          .length = static_cast<std::uint32_t>(definition.text.size()),
                          .closure = closure,
                          .owner = owner,
                          .defaults = std::move(defaults),
                          .is_async = definition.has(Flag::async)});
  if (frame_->module->is_own() && frame_->all_guards() == 0 && !is_skipped_test(definition))
    own_functions_.push_back(&function);
  const Value value = Value::of(Kind::function, &function);
  if (!is_static) return bind_definition(name, value, std::move(decorators));
  const Value method = only->text == "staticmethod" ? value : bound(Value::of(Kind::class_, owner), value);
  heap_.put(owner->static_methods, Value::text(name).with_certainty(!is_unsure()), method);
  store(name, {});
}

void Interpreter::add_bases(Class& type, const Node& arguments) {
  for (const Node& argument : arguments) {
    if (argument.is(Syntax::subscript)) touch(argument[1]);
    const Value value =
        evaluate(argument.is(Syntax::keyword) || argument.is(Syntax::subscript) ? argument[0] : argument);
    if (!argument.is(Syntax::keyword)) type.bases.push_back(value);
    if (!argument.is(Syntax::keyword) || argument.text != "metaclass") continue;
    type.is_open = !value.is(Kind::class_) || !is_builtin(&value.as<Class>(), "object");
  }
  type.keeps_methods = frame_->module->is_own() || std::ranges::any_of(type.bases, [](const Value& base) {
                         return base.is(Kind::class_) && base.as<Class>().keeps_methods;
                       });
}

void Interpreter::run_class_definition(const Node& definition) {
  auto decorators = evaluate_decorators(definition[1]);
  auto& type = heap_.make(Class{.name = symbol_of(definition[0]), .module = frame_->module});
  add_bases(type, definition[2]);
  for (const Node& statement : definition[3])
    type.is_import_hook =
        type.is_import_hook || (statement.is(Syntax::function) && statement[0].text == "find_spec");
  type.keeps_methods = type.keeps_methods || type.is_import_hook;
  if (pending_ != nullptr) return;
  auto scope = std::make_unique<Scope>(Scope{.outer = frame_->scope, .type = &type});
  {
    const Scoped inner(frame_->scope, scope.get());
    const Scoped guards(frame_->version_guards,
                        frame_->version_guards + (is_skipped_test(definition) ? 1 : 0));
    run_block(definition[3]);
  }
  for (const auto& [name, value] : scope->names.items()) {
    // Any code may change a class's constants.
    const bool is_definition = value.is(Kind::function) || value.is(Kind::decorated);
    if (type.keeps_methods || decides_calls(name.view()))
      heap_.put(type.members, name.with_certainty(true), is_definition ? value : Value{});
    heap_.escape(value);
  }
  release(std::move(scope));
  if (!type.bases.empty()) ++doubts_;
  if (pending_ == nullptr) bind_definition(type.name, Value::of(Kind::class_, &type), std::move(decorators));
}

// Depth first, keeping the last of each, which for the usual shapes is Python's own order.
std::vector<Class*> Interpreter::ancestors(Class& type, int depth) {
  constexpr int deepest = 30;
  std::vector<Class*> all{&type};
  for (const Value& written : type.bases) {
    const Value base = step() ? undecorated(written) : Value{};
    const bool is_known = base.is(Kind::class_) && depth < deepest;
    for (Class* each : is_known ? ancestors(base.as<Class>(), depth + 1) : std::vector<Class*>{nullptr}) {
      if (each != nullptr || all.back() == nullptr) std::erase(all, each);
      all.push_back(each);
    }
  }
  return all;
}

std::optional<Value> Interpreter::find_member(Class& type, Symbol name, const Class* after) {
  for (Class* each : ancestors(type)) {
    if (after != nullptr) {
      if (each == after) after = nullptr;
    } else if (each == nullptr || each->is_open) {
      return Value{};
    } else if (const Item* member = each->members.find(name)) {
      return member->value;
    }
  }
  return std::nullopt;
}

void Interpreter::check_constructor(Class& type, const Arguments& arguments) {
  if (arguments.keywords.empty() || type.module == nullptr) return;
  const std::vector<Class*> all = ancestors(type);
  for (Class* each : all) {
    if (each == nullptr || each->is_open || each->members.find(heap_.intern("__new__")) != nullptr) return;
    const Item* hook = each->members.find(heap_.intern("__init_subclass__"));
    if (hook != nullptr && (!hook->value.is(Kind::function) ||
                            !occurrences(code_of(hook->value.as<Function>()).text, "__init__").empty()))
      return;
  }
  for (auto each = all.begin(); each != all.end(); ++each) {
    if (const Item* initializer = (*each)->members.find(heap_.intern("__init__"))) {
      // A wrapper may take keywords of its own, and only running it would tell.
      const Value function = undecorated(initializer->value);
      if (function.is(Kind::function)) accepts_keywords(function.as<Function>(), arguments);
      return;
    }
    if (!(*each)->is_dataclass) continue;
    for (const auto& keyword : arguments.keywords) {
      if (keyword.name->starts_with('_') ||
          std::any_of(each, all.end(), [&](const Class* owner) { return has(owner->fields, keyword.name); }))
        continue;
      return refuse_keyword(*(*each)->module,
                            (python_minor_ >= 10 ? std::string(*(*each)->name) + "." : "") + "__init__",
                            keyword.name);
    }
    return;
  }
}

Value Interpreter::instantiate(Class& type, const Arguments& arguments) {
  check_constructor(type, arguments);
  if (pending_ != nullptr) return {};
  const std::vector<Class*> all = ancestors(type);
  const auto derives_from = [&](std::string_view name) {
    return std::ranges::any_of(all, [&](const Class* each) { return is_builtin(each, name); });
  };
  if (derives_from("BaseException")) {
    const bool is_plain =
        !find_member(type, heap_.intern("__init__")) && !find_member(type, heap_.intern("__str__"));
    Value message = arguments.positional.empty() ? heap_.text("") : Value{};
    if (arguments.positional.size() == 1) message = text_of(heap_, arguments[0]);
    return Value::of(Kind::exception,
                     &heap_.make(Raised{.type = &type, .message = is_plain ? message : Value{}}));
  }
  const bool is_module = derives_from("ModuleType") && !find_member(type, heap_.intern("__new__"));
  if (!is_module && !type.is_import_hook && (type.module == nullptr || !type.module->is_own()))
    return call_unknown(arguments);
  Module& instance =
      heap_.make(Module{.place = type.module == nullptr ? frame_->module->place : type.module->place,
                        .state = Module::State::done,
                        .type = type.module == nullptr ? nullptr : &type});
  instance.names.module = &instance;
  // Until it stands in for a module, we cannot tell who fills it.
  instance.names.is_open = !is_module || type.module == nullptr;
  const Value self = Value::of(Kind::module, &instance);
  const auto initializer = find_member(type, heap_.intern("__init__"));
  if (initializer) call(bound(self, *initializer), arguments);
  if (!initializer && is_module) heap_.put(instance.names, heap_.text("__name__"), arguments[0]);
  if (initializer && !initializer->is(Kind::function)) instance.names.is_open = true;
  return self;
}

}  // namespace tensordoctor::python
