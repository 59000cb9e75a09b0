// Where a module is, and whether one that is nowhere may be importable all the same.

#include "probes/host/path.hpp"
#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/files/hidden_writes.hpp"

namespace tensordoctor::python {

Module& Interpreter::add_module(Module* parent, std::string_view name, Location location, bool is_own) {
  Module::Place place = is_own ? Module::Place::own_code : Module::Place::package;
  if (location.entry.empty() || has(snapshot_.fact(fact::python_stdlib).values, location.entry))
    place = Module::Place::standard_library;
  Module& module = heap_.make(Module{.name = dotted_name(parent, name),
                                     .place = parent == nullptr ? place : parent->place,
                                     .location = std::move(location),
                                     .parent = parent});
  module.names.module = &module;
  modules_.push_back(&module);
  return module;
}

// The folders, and whether there may be others.
std::pair<Strings, bool> Interpreter::search_path(Module& package) {
  const Item* item = package.names.find(heap_.intern("__path__"));
  if (item == nullptr) return {package.location.folders, false};
  const Container* path = heap_.contents(item->value);
  if (path == nullptr) return {package.location.folders, true};
  std::pair<Strings, bool> result{{}, path->is_open};
  for (const auto& entry : path->items()) {
    if (entry.key.is(Kind::text)) result.first.emplace_back(entry.key.view());
    result.second = result.second || !entry.key.is(Kind::text);
  }
  for (const auto& folder : result.second ? package.location.folders : Strings{})
    add_once(result.first, folder);
  return result;
}

Location Interpreter::locate(std::string_view top_level_name) {
  if (has(snapshot_.fact(fact::python_builtin_modules).values, top_level_name))
    return {Location::Kind::compiled};
  if (hooked_names_.contains(top_level_name) || holds_quoted(startup_hooks_, top_level_name))
    return {Location::Kind::unknown};
  Location location = finder_.find(snapshot_.fact(fact::python_path).values, top_level_name);
  const auto mapped = editable_paths_.find(top_level_name);
  if (mapped == editable_paths_.end() || location.kind != Location::Kind::missing) return location;
  location = finder_.find({parent_path(mapped->second)}, file_name(mapped->second));
  return location.kind == Location::Kind::missing ? Location{Location::Kind::unknown} : location;
}

// Whether a top-level module that is on no folder of the import path may be found all the same.
bool Interpreter::may_be_provided(std::string_view name) {
  constexpr int search_depth = 3;
  if (has_startup_hook_ || own_names_.contains(name) || frame_->host->top().extends_import_path) return true;
  const auto mapped = editable_paths_.lower_bound(name);
  if (mapped != editable_paths_.end() && mapped->first.starts_with(std::string(name) + ".")) return true;
  return std::ranges::any_of(packages_in_process(), [&](const Module* top) {
    const auto holds_it = [&](const std::string& folder) {
      return finder_.is_under(folder, name, search_depth);
    };
    return finder_.find(top->added_folders, name).kind != Location::Kind::missing ||
           (top->extends_import_path && std::ranges::any_of(top->location.folders, holds_it));
  });
}

Module* Interpreter::find_top_level(std::string_view name, bool& may_exist) {
  const auto find_own = [&](bool regular_only) -> Module* {
    Location location = finder_.find(own_folders_, name);
    if (location.kind <= Location::Kind::unknown ||
        (regular_only && location.kind == Location::Kind::namespace_package))
      return nullptr;
    Module*& own = own_top_level_[join_path(location.entry, name)];
    if (own == nullptr) own = &add_module(nullptr, name, std::move(location), true);
    return own;
  };
  const bool looks_here_first =
      frame_->module->is_own() && !has(snapshot_.fact(fact::python_builtin_modules).values, name);
  if (Module* own = looks_here_first ? find_own(true) : nullptr) return own;
  if (const auto known = top_level_.find(name); known != top_level_.end()) return known->second;
  Location location = locate(name);
  if (location.kind > Location::Kind::unknown)
    return top_level_[std::string(name)] = &add_module(nullptr, name, std::move(location), false);
  may_exist = location.kind == Location::Kind::unknown || may_be_provided(name);
  return frame_->module->is_own() ? find_own(false) : nullptr;
}

// A hook may serve anything, unless it keeps no lists of its own and certainly answers None.
bool Interpreter::may_serve(const Value& hook, const std::string& dotted) {
  if (!hook.is(Kind::module) || hook.as<Module>().type == nullptr) return true;
  const auto is_state = [](const Item& item) {
    return !item.value.is(Kind::function) && !item.value.is(Kind::text);
  };
  if (std::ranges::any_of(hook.as<Module>().names.items(), is_state)) return true;
  Activation frame{.module = &process_, .host = &process_, .caller = frame_};
  const Scoped current(frame_, &frame);
  const Value answer = quietly([&] {
    return call(attribute(hook, heap_.intern("find_spec")), {.positional = {heap_.text(dotted), {}, {}}});
  });
  return !answer.is(Kind::none);
}

// Whether a submodule that is not on disk may be importable all the same.
bool Interpreter::may_have_child(Module& package, std::string_view name) {
  if (package.stands_for != nullptr) return may_have_child(*package.stands_for, name);
  const std::string dotted = dotted_name(&package, name);
  if (package.location.kind == Location::Kind::missing || search_path(package).second ||
      registered_.contains(dotted))
    return true;
  if (std::ranges::any_of(std::vector(package.top().import_hooks),
                          [&](const Value& hook) { return may_serve(hook, dotted); }))
    return true;
  if (finder_.find(search_path(package).first, name).kind != Location::Kind::missing) return true;
  for (Module* each = &package; each != nullptr; each = each->parent) {
    if (each->state == Module::State::done) settle(*each);
    if (each->has_unknown_children ||
        (each->location.kind == Location::Kind::compiled && !each->location.outline.ends_with(".py")))
      return true;
  }
  if (std::ranges::any_of(registered_prefixes_,
                          [&](const std::string& prefix) { return dotted.starts_with(prefix); }))
    return true;
  const auto mapped = editable_paths_.lower_bound(dotted);
  if (mapped != editable_paths_.end() && mapped->first.starts_with(dotted)) return true;
  // An older kind of namespace package joins its parts from all folders.
  Strings portions = added_folders_;
  portions.insert(portions.end(), own_folders_.begin(), own_folders_.end());
  for (const auto& folder : snapshot_.fact(fact::python_path).values) portions.push_back(folder);
  for (auto& folder : portions) folder = join_path(folder, replace_all(package.name, ".", "/"));
  return finder_.find(portions, name).kind > Location::Kind::unknown;
}

Module* Interpreter::find_child(Module* parent, std::string_view name, bool& may_exist) {
  if (parent == nullptr) return find_top_level(name, may_exist);
  if (parent->stands_for != nullptr) parent = parent->stands_for;
  if (const auto known = parent->children.find(name); known != parent->children.end()) return known->second;
  Location location = finder_.find(search_path(*parent).first, name);
  // A surveyed release is read without the others that share its namespace.
  const bool is_shared = outside_ != nullptr && parent->location.kind == Location::Kind::namespace_package;
  may_exist = is_shared || location.kind == Location::Kind::unknown;
  if (location.kind <= Location::Kind::unknown) return nullptr;
  return parent->children[std::string(name)] = &add_module(parent, name, std::move(location), false);
}

}  // namespace tensordoctor::python
