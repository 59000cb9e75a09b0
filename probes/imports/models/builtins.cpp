#include "probes/imports/limits.hpp"
#include "probes/imports/models/models.hpp"

namespace tensordoctor::python {
namespace {

// Each class with its base, which comes earlier. Any other exception is of unknown kind.
constexpr std::string_view builtin_classes =
    "object: ModuleType: BaseException: Exception:BaseException SystemExit:BaseException "
    "KeyboardInterrupt:BaseException ImportError:Exception ModuleNotFoundError:ImportError "
    "AttributeError:Exception "
    "TypeError:Exception ValueError:Exception RuntimeError:Exception NotImplementedError:RuntimeError "
    "RecursionError:RuntimeError AssertionError:Exception LookupError:Exception KeyError:LookupError "
    "IndexError:LookupError NameError:Exception OSError:Exception FileNotFoundError:OSError "
    "PermissionError:OSError "
    "SyntaxError:Exception SystemError:Exception StopIteration:Exception ArithmeticError:Exception "
    "OverflowError:ArithmeticError UnicodeError:ValueError UnicodeDecodeError:UnicodeError Warning:Exception "
    "UserWarning:Warning DeprecationWarning:Warning FutureWarning:Warning RuntimeWarning:Warning "
    "ImportWarning:Warning";

Value compute_nothing(Interpreter& /*interpreter*/, const Model& /*model*/, const Arguments& /*arguments*/) {
  return {};
}

Value compute_none(Interpreter& /*interpreter*/, const Model& /*model*/, const Arguments& /*arguments*/) {
  return Value::none();
}

Value compute_len(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const Container* container = interpreter.heap().contents(arguments[0]);
  if (container == nullptr || !container->is_exact() || container->module != nullptr ||
      (!container->is_sequence() && container->has_loose_keys()))
    return {};
  return Value::integer(static_cast<std::int64_t>(container->items().size()));
}

Value compute_str(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  return arguments.are(1) ? text_of(interpreter.heap(), arguments[0]) : Value{};
}

Value compute_int(Interpreter& /*interpreter*/, const Model& /*model*/, const Arguments& arguments) {
  if (!arguments.are(1)) return {};
  if (arguments[0].is_number()) return Value::integer(arguments[0].number);
  const auto number = arguments[0].is(Kind::text) && arguments[0].view().size() < 10
                          ? parse_number(arguments[0].view())
                          : std::nullopt;
  return number ? Value::integer(static_cast<std::int64_t>(*number)) : Value{};
}

Value compute_bool(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  return arguments.are(1) ? value_of(interpreter.heap().truth_of(arguments[0])) : Value{};
}

// list, tuple, set, frozenset, dict, sorted and reversed.
Value compute_collection(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  const std::string_view name = *model.name;
  Shape shape = name == "tuple" ? Shape::tuple : Shape::list;
  if (name.ends_with("set")) shape = Shape::set;
  if (name == "dict") shape = Shape::dict;
  Heap& heap = interpreter.heap();
  const Value result = heap.container(shape);
  auto& container = result.as<Container>();
  if (!arguments.positional.empty() || arguments.has_more_positional)
    heap.put_all(container, arguments[0], true);
  for (const auto& [keyword, value] : arguments.keywords) {
    if (shape == Shape::dict) heap.put(container, Value::text(keyword), value);
  }
  container.is_frozen = name == "frozenset";
  container.is_open = container.is_open || arguments.has_more_keywords;
  container.is_unordered = container.is_unordered || name == "sorted" || name == "reversed";
  return result;
}

Value compute_range(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  constexpr std::int64_t longest = 32;
  const Value start = arguments.are(1) ? Value::integer(0) : arguments[0];
  const Value stop = arguments[arguments.are(1) ? 0 : 1];
  if ((!arguments.are(1) && !arguments.are(2)) || !start.is_number() || !stop.is_number() ||
      stop.number - start.number > longest)
    return {};
  const Value result = interpreter.heap().container(Shape::tuple);
  for (std::int64_t i = start.number; i < stop.number; ++i)
    interpreter.heap().put(result.as<Container>(), Value::integer(i));
  return result;
}

Value compute_map(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const Container* source = interpreter.heap().contents(arguments[1]);
  if (!arguments.are(2) || source == nullptr || !arguments[0].is(Kind::model) || !source->is_sequence())
    return interpreter.call_unknown(arguments);
  const Value result = interpreter.heap().container(Shape::list);
  for (const auto& item : std::vector(source->items())) {
    const Value mapped =
        interpreter.quietly([&] { return interpreter.call(arguments[0], {.positional = {item.key}}); });
    interpreter.heap().put(result.as<Container>(), mapped.with_certainty(item.key.is_sure));
  }
  std::tie(result.as<Container>().is_open, result.as<Container>().is_unordered) =
      std::tie(source->is_open, source->is_unordered);
  return result;
}

// any and all.
Value compute_quantifier(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  const Container* container = interpreter.heap().contents(arguments[0]);
  if (container == nullptr) return {};
  const Truth ends = truth(*model.name == "any");
  bool is_sure = !container->is_open;
  About about = 0;
  for (const auto& item : container->items()) {
    const Truth answer = interpreter.heap().truth_of(item.key);
    if (about == 0) about = item.key.about;
    if (answer == ends && item.key.is_sure) return value_of(ends).derived_from(item.key.about);
    is_sure = is_sure && answer == negate(ends);
  }
  return value_of(is_sure ? negate(ends) : Truth::unknown).derived_from(about);
}

std::string_view type_name_of(const Value& value) {
  if (value.is(Kind::text) || value.is(Kind::prefix) || value.is(Kind::exported)) return "str";
  if (value.is(Kind::none)) return "NoneType";
  if (!value.is(Kind::container)) return "";
  if (value.as<Container>().is_frozen) return "frozenset";
  return std::array{"list", "tuple", "set", "dict"}.at(static_cast<std::size_t>(value.as<Container>().shape));
}

Truth is_instance(Heap& heap, const Value& value, const Value& type) {
  if (const Container* options = type.is(Kind::container) ? heap.contents(type) : nullptr) {
    Truth result = options->is_exact() ? Truth::no : Truth::unknown;
    for (const auto& option : options->items())
      result = either(result,
                      option.key.is(Kind::container) ? Truth::unknown : is_instance(heap, value, option.key));
    return result;
  }
  const std::string_view own = type_name_of(value);
  if (own.empty() || !type.is(Kind::model)) return Truth::unknown;
  const std::string_view wanted = *type.as<Model>().name;
  if (!has(std::array{"str", "list", "tuple", "set", "frozenset", "dict"}, wanted)) return Truth::unknown;
  // We keep a dict's keys as a set too.
  if (own == "set" && wanted == "set") return Truth::unknown;
  return truth(own == wanted);
}

Value compute_isinstance(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  return value_of(is_instance(interpreter.heap(), arguments[0], arguments[1]));
}

Value compute_hasattr(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  if (!arguments[0].is(Kind::module)) return {};
  auto& module = arguments[0].as<Module>();
  const About about = interpreter.about(module);
  if (!arguments[1].is(Kind::text)) return Value{.about = about};
  if (const Item* item = module.names.find(arguments[1]); item != nullptr && item->key.is_sure)
    return Value::boolean(true).derived_from(about);
  const auto value = interpreter.optional_attribute(arguments[0], arguments[1].symbol());
  return (value ? Value{} : Value::boolean(false)).derived_from(about);
}

Value compute_getattr(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const bool is_known =
      arguments[0].is(Kind::module) || arguments[0].is(Kind::function) || arguments[0].is(Kind::class_);
  if (!arguments[1].is(Kind::text) || (!is_known && !arguments.are(2))) return {};
  if (arguments.are(2)) return interpreter.attribute(arguments[0], arguments[1].symbol());
  const auto value = interpreter.optional_attribute(arguments[0], arguments[1].symbol());
  const Item* item =
      arguments[0].is(Kind::module) ? arguments[0].as<Module>().names.find(arguments[1]) : nullptr;
  const bool is_there = value && value->is_sure && (item == nullptr || item->key.is_sure);
  if (is_there && !value->is(Kind::unknown)) return *value;
  const Value result = value ? interpreter.heap().join(*value, arguments[2]) : arguments[2];
  return result.derived_from(arguments[0].is(Kind::module) ? interpreter.about(arguments[0].as<Module>())
                                                           : 0);
}

Value compute_setattr(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  interpreter.set_attribute(arguments[0], arguments[1], arguments[2]);
  return arguments[0].is(Kind::module) ? Value::none() : Value{};
}

// globals, locals and vars.
Value compute_names(Interpreter& interpreter, const Model& model, const Arguments& arguments) {
  if (!arguments.positional.empty())
    return interpreter.attribute(arguments[0], interpreter.heap().intern("__dict__"));
  const Activation& frame = interpreter.frame();
  const bool is_global = *model.name == "globals" || frame.scope == nullptr ||
                         (frame.scope->is_comprehension && frame.function == nullptr);
  return is_global ? Value::of(Kind::container, &frame.module->names) : Value{};
}

Value compute_dir(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const bool is_own = arguments.are(0) && interpreter.frame().function == nullptr;
  if (!is_own && !arguments[0].is(Kind::module)) return {};
  Module* module = is_own ? interpreter.frame().module : &arguments[0].as<Module>();
  const About about = is_own ? 0 : interpreter.about(*module);
  if (module->type != nullptr || module->names.find(interpreter.heap().intern("__dir__")) != nullptr)
    return Value{.about = about};
  const Value names = interpreter.heap().container(Shape::list);
  interpreter.heap().put(names.as<Container>(), Value::of(Kind::member, module).with_certainty(false));
  return names.derived_from(about);
}

Value compute_exec(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  if (arguments.positional.size() < 2 || !arguments[1].is(Kind::container))
    interpreter.open_module(*interpreter.frame().module);
  if (arguments[1].is(Kind::some_namespace)) interpreter.open_module(*interpreter.frame().host);
  return interpreter.call_unknown(arguments);
}

Value compute_import(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  const Value level = arguments.get(4, "level", Value::integer(0));
  if (!arguments[0].is(Kind::text) || !level.is_same(Value::integer(0))) return {.kind = Kind::some_module};
  const Value module = interpreter.import_by_name(arguments[0].view());
  const Truth wants_inner = interpreter.heap().truth_of(arguments.get(3, "fromlist", Value::none()));
  if (wants_inner == Truth::unknown || interpreter.is_raising()) return {.kind = Kind::some_module};
  return wants_inner == Truth::yes ? module : interpreter.import_by_name(cut(arguments[0].view(), ".").first);
}

Value compute_super(Interpreter& interpreter, const Model& /*model*/, const Arguments& /*arguments*/) {
  const Activation& frame = interpreter.frame();
  if (frame.function == nullptr || frame.function->owner == nullptr || frame.scope->names.items().empty())
    return {};
  const Value self = frame.scope->names.items().front().value;
  if (!self.is(Kind::module) || self.as<Module>().type == nullptr) return {};
  return Value::of(Kind::parent,
                   &interpreter.heap().make(Method{self, Value::of(Kind::class_, frame.function->owner)}));
}

Value compute_type(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  if (!arguments.are(1)) return interpreter.call_unknown(arguments);
  const bool is_plain_module = arguments[0].is(Kind::module) && arguments[0].as<Module>().type == nullptr;
  return is_plain_module ? interpreter.builtin("ModuleType") : Value{};
}

Value compute_exit(Interpreter& interpreter, const Model& /*model*/, const Arguments& arguments) {
  interpreter.raise(interpreter.builtin("SystemExit"),
                    text_of(interpreter.heap(), arguments.get(0, "", Value::none())), 0);
  return {};
}

}  // namespace

std::vector<NamedModel> builtin_models() {
  return {{"len", compute_len},
          {"str", compute_str},
          {"int", compute_int},
          {"bool", compute_bool},
          {"list", compute_collection},
          {"tuple", compute_collection},
          {"set", compute_collection},
          {"frozenset", compute_collection},
          {"dict", compute_collection},
          {"sorted", compute_collection},
          {"reversed", compute_collection},
          {"range", compute_range},
          {"map", compute_map},
          {"any", compute_quantifier},
          {"all", compute_quantifier},
          {"isinstance", compute_isinstance},
          {"hasattr", compute_hasattr},
          {"getattr", compute_getattr},
          {"setattr", compute_setattr},
          {"globals", compute_names},
          {"locals", compute_names},
          {"vars", compute_names},
          {"exec", compute_exec},
          {"__import__", compute_import},
          {"super", compute_super},
          {"type", compute_type},
          {"exit", compute_exit},
          {"print", compute_none},
          {"dir", compute_dir},
          {"repr", compute_nothing},
          {"id", compute_nothing},
          {"callable", compute_nothing},
          {"issubclass", compute_nothing},
          {"delattr", compute_nothing},
          {"eval", compute_nothing}};
}

void add_builtins(Heap& heap, Container& builtins) {
  for (const auto entry : split_words(builtin_classes)) {
    const auto [name, base] = cut(entry, ":");
    Class& type = heap.make(Class{.name = heap.intern(name), .keeps_methods = name == "ModuleType"});
    if (!base.empty()) type.bases.push_back(builtins.find(heap.intern(base))->value);
    heap.put(builtins, Value::text(type.name), Value::of(Kind::class_, &type));
  }
  for (const char* alias : {"IOError", "EnvironmentError"})
    heap.put(builtins, heap.text(alias), Value(builtins.find(heap.intern("OSError"))->value));
  for (const auto& [name, compute] : builtin_models())
    heap.put(builtins, heap.text(name),
             Value::of(Kind::model, &heap.make(Model{compute, heap.intern(name)})));
}

}  // namespace tensordoctor::python
