// Attributes and items, and above all whether a module can have a name.

#include <fmt/core.h>

#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/files/hidden_writes.hpp"
#include "probes/imports/models/models.hpp"
#include "probes/imports/syntax/bound_names.hpp"

namespace tensordoctor::python {
namespace {

// Python supplies, mangles or normalises these.
bool is_special_name(std::string_view name) {
  return (name.starts_with("__") && name != "__version__") ||
         std::ranges::any_of(name, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
}

bool is_in_functions(const Step* step) {
  for (; step != nullptr; step = step->inner) {
    if (step->function == nullptr) return false;
  }
  return true;
}

}  // namespace

Value Interpreter::bound(const Value& self, const Value& member) {
  if (member.is(Kind::function)) return Value::of(Kind::method, &heap_.make(Method{self, member}));
  return {};
}

Value Interpreter::definition_attribute(const Value& owner, Symbol name) {
  const bool is_class = owner.is(Kind::class_);
  Module* module = is_class ? owner.as<Class>().module : owner.as<Function>().module;
  if (*name == "__name__" && given_names_.contains(owner.number)) return given_names_[owner.number];
  if (*name == "__name__") return Value::text(is_class ? owner.as<Class>().name : owner.as<Function>().name);
  if (*name == "__module__" && module != nullptr) return module_attribute(*module, heap_.intern("__name__"));
  if (*name == "__globals__" && module != nullptr) return Value::of(Kind::container, &module->names);
  if (const Item* method =
          is_class && !owner.as<Class>().is_open ? owner.as<Class>().static_methods.find(name) : nullptr)
    return method->value;
  const Value member = is_class && owner.as<Class>().keeps_methods
                           ? find_member(owner.as<Class>(), name).value_or(Value{})
                           : Value{};
  return member.is(Kind::function) ? member : Value{};
}

Value Interpreter::attribute(const Value& owner, Symbol name) {
  switch (owner.kind) {
    case Kind::module:
      return module_attribute(owner.as<Module>(), name);
    case Kind::class_:
    case Kind::function:
      return definition_attribute(owner, name);
    case Kind::parent: {
      const auto& [self, type] = owner.as<Method>();
      const auto member = find_member(*self.as<Module>().type, name, &type.as<Class>());
      if (member) return bound(self, *member);
      if (*name == "__setattr__")
        return Value::of(Kind::method, &heap_.make(Method{self, builtin("setattr")}));
      return *name == "__init__" ? Value::of(Kind::method, &heap_.make(Method{self, Value::text(name)}))
                                 : Value{};
    }
    case Kind::some_module:
      return {.kind = *name == "__dict__" ? Kind::some_namespace : Kind::unknown};
    case Kind::unknown:
      if (*name == "f_globals" || *name == "f_locals" || *name == "__globals__")
        return {.kind = Kind::some_namespace};
      return Value{.about = owner.about};
    case Kind::decorated:
    case Kind::model:
    case Kind::exception:
    case Kind::none:
    case Kind::method:
      return {};
    default:
      if (const auto property = builtin_property(*this, owner, *name))
        return property->derived_from(owner.about);
      return Value::of(Kind::method, &heap_.make(Method{owner, Value::text(name)}));
  }
}

std::optional<Value> Interpreter::optional_attribute(const Value& owner, Symbol name) {
  const Value value = attribute(owner, name);
  if (!is_pending("AttributeError")) return value;
  pending_ = nullptr;
  return std::nullopt;
}

std::optional<Value> Interpreter::attribute_hook(Module& module) {
  const Symbol name = heap_.intern("__getattr__");
  const Item* own = module.names.find(name);
  const auto inherited = module.type == nullptr ? std::nullopt : find_member(*module.type, name);
  if (inherited) return own == nullptr ? bound(Value::of(Kind::module, &module), *inherited) : Value{};
  if (own == nullptr || python_minor_ < 7) return std::nullopt;
  return own->key.is_sure ? own->value : Value{};
}

Value Interpreter::module_attribute(Module& module, Symbol name) {
  if (*name == "__dict__")
    return Value::of(Kind::container, &module.names)
        .derived_from(frame_->module->is_own() ? about(module) : 0);
  if (const Item* item = module.names.find(name)) {
    // Whoever uses a submodule has nearly always imported it.
    const Value value = item->value.with_certainty(item->key.is_sure || item->value.is(Kind::module));
    if (!value.is_sure && attribute_hook(module)) return {};
    if (!name->starts_with("__version") && *name != "VERSION" && *name != "version") return value;
    return Value{value.kind, value.is_sure, false, 0, value.number}.derived_from(about(module));
  }
  if (module.type != nullptr) {
    if (const auto member = find_member(*module.type, name))
      return bound(Value::of(Kind::module, &module), *member);
    if (module.is_own() || find_member(*module.type, heap_.intern("__getattribute__"))) return {};
  }
  if (module.state != Module::State::done || is_special_name(*name) || is_forgiven(module.name, *name))
    return {};
  if (const auto hook = attribute_hook(module)) return ask_attribute_hook(module, *hook, name);
  if (may_have(module, name)) return Value{.about = name->starts_with("__version") ? about(module) : 0};
  raise_miss(
      {.kind = Kinds::attribute, .module = module.name, .name = std::string(*name), .provider = &module},
      "AttributeError", fmt::format("module '{}' has no attribute '{}'", module.name, *name));
  return {};
}

// Whether a hook treats this name apart from one that it has never heard of, as NumPy's does a removed alias.
bool Interpreter::names_as_gone(const Value& hook, const Raised& raised) {
  const Scoped at(frame_->at, frame_->at);
  call(hook, {.positional = {heap_.text("no_such_name_anywhere")}});
  if (pending_ == nullptr || has_given_up()) return false;
  return std::exchange(pending_, nullptr)->site != raised.site && raised.miss == nullptr;
}

Value Interpreter::ask_attribute_hook(Module& module, const Value& hook, Symbol name) {
  const Value value = call(hook, {.positional = {Value::text(name)}});
  if (pending_ == nullptr) return value.with_certainty(false);
  const Miss* inner = pending_->miss;
  const bool is_absent = is_pending("AttributeError");
  const bool is_own_word = inner == nullptr || (is_absent && inner->provider != nullptr &&
                                                &inner->provider->top() == &module.top());
  if (has_given_up() || !is_in_functions(pending_->steps) || !is_own_word ||
      (!is_absent && !is_pending("ImportError")))
    return {};
  Raised raised = *std::exchange(pending_, nullptr);
  const bool is_stated = names_as_gone(hook, raised);
  if (pending_ != nullptr || (may_have(module, name) && (!is_stated || may_have_child(module, *name))))
    return {};
  const std::string said(raised.message.is(Kind::text) ? raised.message.view() : "");
  const std::string usual = fmt::format("module '{}' has no attribute '{}'", module.name, *name);
  raised.miss =
      &heap_.make(Miss{.kind = Kinds::attribute,
                       .module = module.name,
                       .name = std::string(*name),
                       .error = fmt::format("{}: {}", *raised.type->name, said.empty() ? usual : said),
                       .provider = &module,
                       .is_stated = is_stated});
  if (said.empty()) raised.message = heap_.text(usual);
  raised.steps = nullptr;
  pending_ = &heap_.make(raised);
  return {};
}

void Interpreter::open_module(Module& module) {
  Heap::open_names(module.names);
  ++changes_;
}

// Does, at the first name that a module seems to lack, all the slower work that could give it more.
void Interpreter::settle(Module& module) {
  if (std::exchange(module.is_settled, true)) return;
  const Scoped settling(frame_->is_settling, true);
  for (Decorated* decorated : std::vector(module.decorated))
    undecorated(Value::of(Kind::decorated, decorated));
  if (module.file == nullptr) return;
  const auto text = files_.text_of(*module.file);
  // Its stub may tell of names that an extension gives it, as OpenCV's does.
  const ParsedSource stub = module.location.outline.ends_with(".pyi")
                                ? read_and_parse(host_, module.location.outline)
                                : ParsedSource{};
  for (const auto name : stub.tree ? names_bound_in(*stub.tree->root) : Views{})
    module.declared_names.push_back(heap_.intern(name));
  const Views bodies = function_bodies(*module.file, *text);
  if (may_extend(bodies, "meta_path")) module.has_unknown_children = true;
  if (text->size() != module.file->size || may_add_globals(bodies)) module.names.is_open = true;
}

// A stub may be incomplete, and a binary may hold its names compressed or in another library. So a name is
// missing only if it is in neither, and the binary does spell out the names of the stub.
bool Interpreter::binary_may_have(Module& module, std::string_view name) {
  constexpr std::size_t most_samples = 16;
  const auto binary = host_.map_file(module.location.file);
  // Cython 3.1 and later compress all but its functions' names.
  if (!binary || contains(binary->bytes, name) || contains(binary->bytes, "_cython_3_")) return true;
  std::size_t found = 0;
  std::size_t tried = 0;
  for (const auto& [key, value] : module.names.items()) {
    if (!key.is(Kind::text) || key.view().starts_with('_') || value.is(Kind::module) ||
        key.view().size() < 6 || tried == most_samples)
      continue;
    ++tried;
    found += contains(binary->bytes, key.view()) ? 1U : 0U;
  }
  return found < 2 || 4 * found < 3 * tried;
}

bool Interpreter::may_have(Module& module, Symbol name) {
  if (module.is_being_asked) return false;
  const Scoped asked(module.is_being_asked, true);
  const Scoped depth(depth_, depth_ + 1);
  if (!step() || module.names.is_open || module.state != Module::State::done) return true;
  settle(module);
  const Container& names = *heap_.contents(Value::of(Kind::container, &module.names));
  const auto may_be_it = [&](const Item& item) {
    return heap_.equals(item.key, Value::text(name)) != Truth::no;
  };
  if (names.is_open || module.names.find(name) != nullptr || set_somewhere_.find(name) != nullptr ||
      has(module.declared_names, name) ||
      (names.has_loose_keys() && std::ranges::any_of(names.items(), may_be_it)))
    return true;
  if (module.children.contains(*name) ||
      finder_.find(search_path(module).first, *name).kind != Location::Kind::missing)
    return true;
  if (module.location.kind == Location::Kind::compiled && binary_may_have(module, *name)) return true;
  return std::ranges::any_of(std::vector(module.star_sources),
                             [&](Module* source) { return may_have(*source, name); });
}

void Interpreter::set_attribute(const Value& owner, const Value& name, const Value& value) {
  if (pending_ != nullptr) return;
  const std::string_view spelt = name.is(Kind::text) ? name.view() : "";
  if (Item* method = owner.is(Kind::class_) ? owner.as<Class>().static_methods.find(name) : nullptr)
    method->value = {};
  if (spelt == "__name__" && (owner.is(Kind::class_) || owner.is(Kind::function)))
    given_names_[owner.number] = is_unsure() ? Value{} : value;
  if (owner.is(Kind::class_) && owner.as<Class>().module != nullptr &&
      (spelt.empty() || spelt.starts_with("__")) && spelt != "__doc__" && spelt != "__module__")
    heap_.put(owner.as<Class>().members,
              (spelt.empty() ? heap_.text("__init__") : name).with_certainty(false), {});
  if (owner.is(Kind::some_module) || (owner.is(Kind::unknown) && frame_->scope == nullptr && !spelt.empty()))
    return set_item({.kind = Kind::some_namespace}, name, value);
  if (!owner.is(Kind::module)) return heap_.escape(value);
  auto& module = owner.as<Module>();
  if (module.name == "sys" && spelt == "path") return extend_import_path({});
  if (module.name == "sys" && spelt == "meta_path") return note_import_hook();
  if (spelt != "__class__") return set_item(Value::of(Kind::container, &module.names), name, value);
  const Value type = undecorated(value);
  if (type.is(Kind::class_) && type.as<Class>().keeps_methods) module.type = &type.as<Class>();
  if (module.type == nullptr) module.names.is_open = true;
  ++changes_;
}

void Interpreter::set_item(const Value& whole, const Value& key, const Value& value) {
  if (pending_ != nullptr) return;
  if (whole.is(Kind::sys_modules)) return register_module(key, value);
  if (whole.is(Kind::sys_path)) return extend_import_path({});
  if (whole.is(Kind::sys_meta_path)) return note_import_hook();
  if (whole.is(Kind::environ_)) return heap_.put(set_variables_, key);
  if (whole.is(Kind::some_namespace)) ++changes_;
  if (whole.is(Kind::some_namespace) && key.is(Kind::text)) heap_.put(set_somewhere_, key);
  if (whole.is(Kind::some_namespace) && !key.is(Kind::text)) open_module(*frame_->host);
  if (!whole.is(Kind::container)) return heap_.escape(value);
  auto& container = whole.as<Container>();
  if (container.shape != Shape::dict) {
    heap_.escape(value);
    return heap_.escape(whole);
  }
  const Module* owner = container.module;
  if (owner == nullptr) return heap_.put(container, key.with_certainty(!is_unsure()), value);
  if (owner->location.kind != Location::Kind::missing) ++changes_;
  // Another process may not have run this, and any method may change the user's own object.
  const bool is_instance = owner->location.kind == Location::Kind::missing || owner->stands_for != nullptr;
  // An object that is being made has its attributes if it is there at all.
  const bool is_being_made =
      is_instance && frame_->function != nullptr && *frame_->function->name == "__init__";
  const bool is_sure = is_being_made
                           ? !is_unsure_here()
                           : !is_unsure() && (is_instance || owner->state == Module::State::running);
  heap_.put(container, key.with_certainty(is_sure),
            is_instance && owner->is_own() ? heap_.join(value, {}) : value);
}

Value Interpreter::item(const Value& whole, const Value& key) {
  if (pending_ != nullptr) return {};
  return whole.is(Kind::sys_modules) ? registered_module(key) : item_of(heap_, whole, key);
}

}  // namespace tensordoctor::python
