// Finding and running modules, as importlib does.

#include <fmt/core.h>

#include "probes/host/path.hpp"
#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/files/hidden_writes.hpp"
#include "probes/imports/limits.hpp"

namespace tensordoctor::python {
namespace {

std::string dotted_name(const Module* parent, std::string_view name) {
  return parent == nullptr ? std::string(name) : (parent->name + ".").append(name);
}

Value visible(Module& module) { return module.replacement.value_or(Value::of(Kind::module, &module)); }

bool is_plain_name(std::string_view name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](char c) { return is_alphanumeric(c) || c == '_' || c == '-'; });
}

}  // namespace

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
  may_exist = location.kind == Location::Kind::unknown;
  if (location.kind <= Location::Kind::unknown) return nullptr;
  return parent->children[std::string(name)] = &add_module(parent, name, std::move(location), false);
}

Value Interpreter::import_child(Module* parent, std::string_view name) {
  // A lazy stand-in has the children of the module that it replaced.
  if (parent != nullptr && parent->stands_for != nullptr) parent = parent->stands_for;
  const std::string dotted = dotted_name(parent, name);
  if (const auto alias = registered_.find(dotted); alias != registered_.end()) {
    // Over a module on disk, it holds only in a process that has run whoever registered it.
    bool may_be_on_disk = false;
    const bool is_certain = alias->second.is_sure && alias->second.is(Kind::module) &&
                            find_child(parent, name, may_be_on_disk) == nullptr;
    if (!is_certain) ++doubts_;
    return is_certain ? alias->second : Value{};
  }
  bool may_exist = false;
  if (Module* module = is_plain_name(name) ? find_child(parent, name, may_exist) : nullptr)
    return load_module(*module);
  if (may_exist || !is_plain_name(name) || is_forgiven(dotted, "") ||
      (parent != nullptr && may_have_child(*parent, name))) {
    ++doubts_;
    if (parent != nullptr) heap_.put(parent->names, heap_.text(name).with_certainty(false));
    const bool is_doubtful = parent == nullptr || is_forgiven(dotted, "");
    for (Activation* frame = frame_; frame != nullptr && is_doubtful && !is_unsure(); frame = frame->caller)
      frame->host->may_fail = true;
    return {};
  }
  const bool is_package = parent == nullptr || !parent->location.folders.empty();
  raise_miss({.kind = Kinds::module, .module = dotted, .provider = parent}, "ModuleNotFoundError",
             fmt::format("No module named '{}'", dotted) +
                 (is_package ? "" : fmt::format("; '{}' is not a package", parent->name)));
  return {};
}

Value Interpreter::import_by_name(std::string_view name) {
  // That a package may fail is no reason to leave its submodule unread, so doubts are added at the end.
  const std::size_t doubts_before = doubts_;
  std::size_t new_doubts = 0;
  Value current = import_child(nullptr, cut(name, ".").first);
  for (name = cut(name, ".").second; !name.empty() && current.is(Kind::module) && pending_ == nullptr;
       name = cut(name, ".").second) {
    new_doubts += std::exchange(doubts_, doubts_before) - doubts_before;
    current = import_child(&current.as<Module>(), cut(name, ".").first);
  }
  doubts_ += new_doubts;
  return name.empty() ? current : Value{};
}

Value Interpreter::find_spec(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  const Value parent = dot == std::string_view::npos ? Value{} : import_by_name(name.substr(0, dot));
  if ((dot != std::string_view::npos && !parent.is(Kind::module)) || pending_ != nullptr ||
      registered_.contains(name))
    return {};
  Module* package = parent.is(Kind::module) ? &parent.as<Module>() : nullptr;
  const std::string_view last = name.substr(dot + 1);
  bool may_exist = !is_plain_name(last);
  const Module* module = may_exist ? nullptr : find_child(package, last, may_exist);
  const About about = heap_.about({Subject::Kind::module, std::string(name)});
  if (module != nullptr) return heap_.text(module->location.file, Kind::spec).derived_from(about);
  if (may_exist || is_forgiven(name, "") || (package != nullptr && may_have_child(*package, last)))
    return Value{.about = about};
  const Miss* miss =
      &heap_.make(Miss{.kind = Kinds::module, .module = std::string(name), .provider = package});
  return Value::none().derived_from(heap_.about({Subject::Kind::module, std::string(name), miss}));
}

Value Interpreter::load_module(Module& module) {
  // Libraries' functions hold many imports that no import reaches.
  if (module.state == Module::State::fresh && frame_->function != nullptr && is_unsure() &&
      !frame_->module->is_own() && *frame_->function->name != "__getattr__") {
    ++doubts_;
    return {.kind = Kind::some_module};
  }
  add_once(frame_->host->top().imported, &module.top());
  if (module.state == Module::State::fresh) run_module(module);
  const bool is_foreign_binary =
      module.location.kind == Location::Kind::compiled && module.place != Module::Place::standard_library;
  if (module.may_fail || is_foreign_binary) ++doubts_;
  if (module.state == Module::State::failed) {
    if (pending_ == nullptr) pending_ = module.failure;
    return {};
  }
  return visible(module);
}

void Interpreter::run_module(Module& module) {
  ++changes_;
  module.state = Module::State::running;
  if (module.is_own()) imported_own_files_.insert(module.location.file);
  module.postpones_annotations = python_minor_ >= 14;
  Value name = heap_.text(module.name);
  name.is_module_name = true;
  const bool is_package = !module.location.folders.empty();
  heap_.put(module.names, heap_.text("__name__"), name);
  heap_.put(module.names, heap_.text("__package__"),
            is_package ? name : heap_.text(module.parent == nullptr ? "" : module.parent->name));
  if (!module.location.file.empty())
    heap_.put(module.names, heap_.text("__file__"), heap_.text(module.location.file));
  if (is_package) {
    const Value path = heap_.container(Shape::list);
    for (const auto& folder : module.location.folders) heap_.put(path.as<Container>(), heap_.text(folder));
    heap_.put(module.names, heap_.text("__path__"), path);
  }
  if (module.location.kind == Location::Kind::compiled) outline_compiled(module);
  if (made_namespaces_.contains(module.name)) {
    module.has_unknown_children = module.names.is_open = true;
  } else if (module.location.kind == Location::Kind::source) {
    const ParsedSource source = read_ahead_.take(module.location, module.name);
    if (module.file == nullptr) module.file = &files_.add(module.location.file, source);
    run_source(module, source);
  }
  module.state = module.failure == nullptr ? Module::State::done : Module::State::failed;
  if (module.failure != nullptr) return;
  install_models(module);
  // Only the first import binds it in its parent.
  if (Module* parent = module.parent) {
    const bool is_sure = parent->state == Module::State::running && !is_unsure();
    heap_.put(parent->names, heap_.text(module.name.substr(parent->name.size() + 1)).with_certainty(is_sure),
              visible(module));
  }
}

void Interpreter::run_source(Module& module, const ParsedSource& source) {
  if (!heartbeat_()) has_stopped_ = true;
  module.names.is_open = module.names.is_open || !source.tree || source.tree->has_wide_names;
  module.may_fail = !source.tree;
  if (!source.tree) return;
  for (const auto statement : source.tree->global_statements) {
    for (const auto name : split(cut(cut(statement, "#").first, ";").first, ',')) {
      add_once(module.rebound, heap_.intern(trim(name, " \t\n\\")));
      heap_.put(module.names, Value::text(module.rebound.back()).with_certainty(false));
    }
  }
  Activation frame{.module = &module,
                   .host = &module,
                   .file = module.file,
                   .text = *source.text,
                   .caller = frame_,
                   .inherits_condition = is_conditional(),
                   .version_guards = frame_->all_guards()};
  const Scoped current(frame_, &frame);
  const Scoped doubts(doubts_, doubts_);
  const std::size_t first_step = steps_;
  const std::size_t outer_limit = std::exchange(last_step_, steps_ + most_module_steps);
  run_block(*source.tree->root);
  last_step_ = outer_limit == SIZE_MAX ? outer_limit : outer_limit + (steps_ - first_step);
  if (has_given_up() || (pending_ != nullptr && frame.may_have_left)) {
    open_module(module);
    module.has_unknown_children = module.may_fail = true;
    heap_.put(module.names, heap_.text("__all__").with_certainty(false));
  } else if (pending_ != nullptr) {
    module.failure = with_step(pending_, frame);
  }
  pending_ = nullptr;
}

// Its source or its stub gives names that it may have. Without either it may have any.
void Interpreter::outline_compiled(Module& module) {
  const std::string& outline = module.location.outline;
  const ParsedSource source = outline.empty() ? ParsedSource{} : read_and_parse(host_, outline);
  module.names.is_open = !source.tree;
  if (!source.tree) return;
  if (outline.ends_with(".py")) {
    module.file = &files_.add(outline, source);
    run_source(module, source);
    if (std::exchange(module.failure, nullptr) != nullptr) open_module(module);
    for (auto& [name, value] : module.names.items()) {
      if (value.is(Kind::function) || value.is(Kind::class_) || value.is(Kind::decorated)) value = {};
    }
    return;
  }
  Activation frame{.module = &module, .host = &module};
  const Scoped current(frame_, &frame);
  forget_bindings(*source.tree->root);
}

void Interpreter::register_module(const Value& name, const Value& value) {
  ++changes_;
  Module& host = *frame_->host;
  if (name.is(Kind::prefix) && !name.view().empty()) return add_once(registered_prefixes_, name.view());
  if (!name.is(Kind::text)) {
    (host.parent == nullptr || !host.location.folders.empty() ? host : *host.parent).has_unknown_children =
        true;
    return open_module(host);
  }
  const Value current = registered_module(name);
  Module* replaced = current.is(Kind::module) ? &current.as<Module>() : nullptr;
  if (replaced != nullptr && value.is_same(current)) return;
  const bool is_module = value.is(Kind::module);
  if (replaced == nullptr || replaced->state != Module::State::running || replaced->name != name.view()) {
    const bool is_rival = replaced != nullptr || registered_.contains(name.view());
    registered_[std::string(name.view())] =
        (is_module && !is_rival ? value : Value{}).with_certainty(!is_unsure());
    return;
  }
  const bool is_known = is_module && !is_unsure();
  if (!is_known) open_module(*replaced);
  replaced->replacement = is_known ? value : Value::of(Kind::module, replaced);
  if (!is_known) replaced->has_unknown_children = true;
  if (!is_known || value.as<Module>().location.kind != Location::Kind::missing) return;
  auto& stand_in = value.as<Module>();
  std::tie(stand_in.name, stand_in.location, stand_in.place, stand_in.parent) =
      std::tie(replaced->name, replaced->location, replaced->place, replaced->parent);
  stand_in.stands_for = replaced;
}

// What sys.modules gives for a name.
Value Interpreter::registered_module(const Value& name) {
  if (!name.is(Kind::text)) return {.kind = Kind::some_module};
  for (const Activation* frame = frame_; frame != nullptr; frame = frame->caller) {
    if (frame->host->name == name.view()) return visible(*frame->host);
  }
  if (const auto alias = registered_.find(name.view()); alias != registered_.end())
    return alias->second.is(Kind::module) ? alias->second.with_certainty(false)
                                          : Value{.kind = Kind::some_module};
  Module* module = nullptr;
  for (const auto part : split(name.view(), '.')) {
    const auto& known = module == nullptr ? top_level_ : module->children;
    const auto found = known.find(part);
    if (found == known.end()) return {.kind = Kind::some_module};
    module = found->second;
  }
  const bool is_loaded = module->state == Module::State::done || module->state == Module::State::running;
  return is_loaded ? visible(*module).with_certainty(false) : Value{.kind = Kind::some_module};
}

void Interpreter::extend_import_path(const Value& folder) {
  ++changes_;
  if ((folder.is(Kind::text) || folder.is(Kind::path)) && is_absolute_path(folder.view())) {
    add_once(frame_->host->is_own() ? own_folders_ : added_folders_, absolute_path("", folder.view()));
    if (frame_->host->is_own()) add_once(added_folders_, absolute_path("", folder.view()));
    add_once(frame_->host->top().added_folders, absolute_path("", folder.view()));
  } else if (frame_->host->is_own()) {
    own_code_extends_path_ = true;
    // It counts from the working folder, which is most likely ours or the script's.
    for (const auto& base : folder.is(Kind::text) || folder.is(Kind::path)
                                ? Strings{host_.working_folder(), frame_->host->location.entry}
                                : Strings{})
      add_once(own_folders_, absolute_path(base, folder.view()));
  } else {
    frame_->host->top().extends_import_path = frame_->module->top().extends_import_path = true;
  }
}

void Interpreter::note_import_hook(const Value& hook) {
  ++changes_;
  for (Module* module : {frame_->host, frame_->module}) module->top().import_hooks.push_back(hook);
  own_code_extends_path_ = own_code_extends_path_ || frame_->host->is_own();
}

}  // namespace tensordoctor::python
