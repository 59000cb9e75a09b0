#include <fmt/core.h>

#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {
namespace {

std::string without_blanks(std::string_view dotted) {
  std::string name(dotted);
  std::erase_if(name, [](char c) { return is_space(c) || c == '\\'; });
  return name;
}

}  // namespace

// PEP 810.
bool Interpreter::are_imports_lazy(const Node& statement) {
  return statement.has(Flag::lazy) ||
         (python_minor_ >= 15 && frame_->scope == nullptr &&
          frame_->module->names.find(heap_.intern("__lazy_modules__")) != nullptr);
}

void Interpreter::run_import(const Node& statement) {
  if (are_imports_lazy(statement)) return forget_bindings(statement);
  for (const Node& alias : statement) {
    const std::string name = without_blanks(alias.text);
    Value module = import_by_name(name);
    if (pending_ != nullptr) return;
    note_need(Kinds::module, module, "", module);
    if (!alias[0].is(Syntax::name)) {
      const std::string_view top = cut(name, ".").first;
      store(heap_.intern(top), top.size() == name.size() ? module : import_by_name(top));
      continue;
    }
    // It is taken from its parent, which may have given the name to something else.
    Module* parent = module.is(Kind::module) ? module.as<Module>().parent : nullptr;
    const Item* item =
        parent == nullptr ? nullptr : parent->names.find(heap_.intern(name.substr(name.rfind('.') + 1)));
    if (item != nullptr && !item->value.is_same(module)) module = {};
    store(symbol_of(alias[0]), module);
  }
}

Value Interpreter::import_source(std::string_view written) {
  const std::string name = without_blanks(written);
  std::string_view rest = name;
  const std::size_t dots = consume_while(rest, [](char c) { return c == '.'; }).size();
  if (dots == 0) return import_by_name(name);
  Module* package = frame_->module->location.folders.empty() ? frame_->module->parent : frame_->module;
  for (std::size_t i = 1; i < dots && package != nullptr; ++i) package = package->parent;
  if (package == nullptr) {
    ++doubts_;
    return {};
  }
  Value current = rest.empty() ? package->visible() : Value::of(Kind::module, package);
  for (; !rest.empty() && current.is(Kind::module); rest = cut(rest, ".").second)
    current = import_child(&current.as<Module>(), cut(rest, ".").first);
  return rest.empty() ? current : Value{};
}

Value Interpreter::import_name(const Value& source, Symbol name) {
  if (!source.is(Kind::module)) return Value{.is_sure = false};
  auto& module = source.as<Module>();
  const Item* item = module.names.find(name);
  if (item != nullptr && (item->key.is_sure || !module.children.contains(*name)))
    return module_attribute(module, name);
  // It may have been bound to the submodule only in another process.
  if (item != nullptr) return item->value.is(Kind::module) ? import_child(&module, *name) : Value{};
  bool may_exist = false;
  const bool has_child =
      !search_path(module).first.empty() && find_child(&module, *name, may_exist) != nullptr;
  if (has_child && !attribute_hook(module)) return import_child(&module, *name);
  const Value value = module_attribute(module, name);
  const bool is_absent =
      is_pending("AttributeError") && pending_->miss != nullptr && pending_->steps == nullptr;
  if (has_child && (is_absent || (pending_ == nullptr && value.is(Kind::unknown)))) {
    pending_ = nullptr;
    const Scoped loops(frame_->loops, frame_->loops + 1);
    return quietly([&] { return import_child(&module, *name); }).with_certainty(false);
  }
  if (!is_absent) return value.with_certainty(value.is_sure && !value.is(Kind::unknown));
  Miss miss = *std::exchange(pending_, nullptr)->miss;
  if (may_exist || may_have_child(module, *name)) return Value{.is_sure = false};
  miss.kind = Kinds::name;
  // Python gives the whole path, which the chain has too.
  const std::string place = module.location.file.empty() ? "unknown location" : "...";
  raise_miss(std::move(miss), "ImportError",
             python_minor_ < 7
                 ? fmt::format("cannot import name '{}'", *name)
                 : fmt::format("cannot import name '{}' from '{}' ({})", *name, module.name, place));
  return {};
}

void Interpreter::run_import_from(const Node& statement) {
  if (statement.text == "__future__") {
    for (const Node& alias : statement) {
      if (alias.text == "annotations") frame_->module->postpones_annotations = true;
    }
    return forget_bindings(statement);
  }
  if (are_imports_lazy(statement)) return forget_bindings(statement);
  Value source = import_source(statement.text);
  note_need(Kinds::module, source, "", source);
  for (const Node& alias : statement) {
    if (pending_ != nullptr) return;
    if (alias.text == "*") return import_star(source);
    frame_->at = statement.text.data();
    const Symbol name = symbol_of(alias);
    Value value = import_name(source, name);
    note_need(Kinds::name, source, *name, value);
    if (!value.is_sure) ++doubts_;
    store(alias[0].is(Syntax::name) ? symbol_of(alias[0]) : name, value);
  }
}

void Interpreter::import_listed(Module& source, const Container& listed) {
  const Value whole = Value::of(Kind::module, &source);
  const bool is_lazy = attribute_hook(source).has_value();
  for (const auto& item : std::vector(listed.items())) {
    if (!item.key.is(Kind::text)) continue;
    const Symbol name = item.key.symbol();
    const bool needs_hook = is_lazy && source.names.find(name) == nullptr;
    Value value;
    if (item.key.is_sure && !needs_hook) value = import_name(whole, name);
    if (!item.key.is_sure && !needs_hook) value = quietly([&] { return import_name(whole, name); });
    // Only a listed submodule's own failure is taken as certain.
    if (pending_ != nullptr && pending_->steps == nullptr) swallow();
    if (pending_ != nullptr) return;
    store(name, value, item.key.is_sure);
  }
}

// However __all__ is computed, it can list only names that the module has.
void Interpreter::import_star(const Value& source) {
  Module& importer = *frame_->module;
  if (!source.is(Kind::module)) {
    ++doubts_;
    return open_module(importer);
  }
  auto& module = source.as<Module>();
  const Item* all = module.names.find(heap_.intern("__all__"));
  const bool is_listed =
      all != nullptr && all->key.is_sure && (module.state == Module::State::done || &module == &importer);
  const Container* listed = all == nullptr ? nullptr : heap_.contents(all->value);
  const bool is_whole =
      is_listed && listed != nullptr && !listed->is_open &&
      std::ranges::all_of(listed->items(), [](const Item& item) { return item.key.is(Kind::text); });
  const bool has_list = all != nullptr;
  const bool has_unseen_names =
      module.names.is_open || (has_list && attribute_hook(module)) || (!has_list && module.type != nullptr);
  if (!is_whole && has_unseen_names && module.state == Module::State::done) open_module(importer);
  if (!is_whole) add_once(importer.star_sources, &module);
  for (const auto& [key, value] : std::vector(module.names.items())) {
    if (!key.is(Kind::text) || key.view().starts_with("__") || (!has_list && key.view().starts_with('_')))
      continue;
    // A decorator may add what it wraps to __all__.
    if (is_whole && !value.is(Kind::decorated)) continue;
    store(key.symbol(), value, !has_list && key.is_sure && module.state == Module::State::done);
  }
  if (listed != nullptr) import_listed(module, *listed);
}

}  // namespace tensordoctor::python
