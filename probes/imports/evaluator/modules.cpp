// Importing and running modules, as importlib does.

#include <fmt/core.h>

#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/limits.hpp"

namespace tensordoctor::python {
namespace {

bool is_plain_name(std::string_view name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](char c) { return is_alphanumeric(c) || c == '_' || c == '-'; });
}

}  // namespace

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
    const bool is_outside = parent == nullptr || parent->place == Module::Place::standard_library ||
                            parent->location.kind == Location::Kind::namespace_package;
    return is_outside ? outside_value(dotted) : Value{};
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
  if (name.empty()) return current;
  const std::string_view outside = current.is(Kind::unknown) ? outside_path(current) : "";
  return outside.empty() ? Value{} : outside_value(fmt::format("{}.{}", outside, name));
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
  if (outside_ != nullptr && is_unguarded()) add_once(outside_->imports[frame_->host], &module);
  if (module.state == Module::State::fresh) run_module(module);
  const bool is_foreign_binary =
      module.location.kind == Location::Kind::compiled && module.place != Module::Place::standard_library;
  if (module.may_fail || is_foreign_binary) ++doubts_;
  if (module.state == Module::State::failed) {
    if (pending_ == nullptr) pending_ = module.failure;
    return {};
  }
  return module.visible();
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
              module.visible());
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
  const Scoped guards(own_guards_, outside_ == nullptr ? own_guards_ : std::vector<Value>{});
  const std::size_t first_step = steps_;
  const std::size_t outer_limit = std::exchange(last_step_, steps_ + most_module_steps);
  run_block(*source.tree->root);
  last_step_ = outer_limit == SIZE_MAX ? outer_limit : outer_limit + (steps_ - first_step);
  if (has_given_up() || (pending_ != nullptr && (frame.may_have_left || outside_ != nullptr))) {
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

}  // namespace tensordoctor::python
