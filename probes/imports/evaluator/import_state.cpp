// What code does to sys.modules, sys.path and sys.meta_path.

#include "probes/host/path.hpp"
#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {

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
    if (frame->host->name == name.view()) return frame->host->visible();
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
  return is_loaded ? module->visible().with_certainty(false) : Value{.kind = Kind::some_module};
}

void Interpreter::extend_import_path(const Value& folder) {
  ++changes_;
  Module& host = *frame_->host;
  const bool is_named = folder.is(Kind::text) || folder.is(Kind::path);
  if (is_named && is_absolute_path(folder.view())) {
    const std::string path = absolute_path("", folder.view());
    add_once(added_folders_, path);
    add_once(host.top().added_folders, path);
    if (host.is_own()) add_once(own_folders_, path);
  } else if (host.is_own()) {
    own_code_extends_path_ = true;
    if (!is_named) return;
    // It counts from the working folder, which is most likely ours or the script's.
    for (const auto& base : {host_.working_folder(), host.location.entry})
      add_once(own_folders_, absolute_path(base, folder.view()));
  } else {
    host.top().extends_import_path = frame_->module->top().extends_import_path = true;
  }
}

void Interpreter::note_import_hook(const Value& hook) {
  ++changes_;
  for (Module* module : {frame_->host, frame_->module}) module->top().import_hooks.push_back(hook);
  own_code_extends_path_ = own_code_extends_path_ || frame_->host->is_own();
}

}  // namespace tensordoctor::python
