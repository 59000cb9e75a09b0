// Evaluating one distribution by itself, to record what it needs of others. What it imports from them is an
// unknown value that remembers its dotted path.

#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {

Value Interpreter::outside_value(std::string_view path) {
  return outside_ == nullptr ? Value{} : Value::of(Kind::unknown, heap_.intern(path));
}

std::string_view Interpreter::outside_path(const Value& value) {
  if (value.is(Kind::unknown) && value.number != 0) return value.view();
  const bool is_standard =
      value.is(Kind::module) && value.as<Module>().place == Module::Place::standard_library;
  return is_standard ? std::string_view(value.as<Module>().name) : std::string_view();
}

// Whether a failure here would stop the module whose top level is running, on every system and Python.
bool Interpreter::is_unguarded() const {
  for (const Activation* frame = frame_; own_guards_.empty() && frame->file != nullptr;
       frame = frame->caller) {
    if (frame->branches > 0 || frame->loops > 0 || frame->may_have_left || frame->may_have_continued ||
        frame->may_have_broken || frame->doubts_at_try || frame->handling != nullptr ||
        frame->decided_by != 0 || frame->module->place != Module::Place::package)
      return false;
    if (frame->function == nullptr) return true;
  }
  return false;
}

void Interpreter::note_need(Kinds kind, const Value& owner, std::string_view name, Value& result) {
  const std::string_view owner_path = outside_ == nullptr ? "" : outside_path(owner);
  if (owner_path.empty() || name.starts_with("__") || frame_->module->place != Module::Place::package) return;
  std::string path =
      name.empty() ? std::string(owner_path) : std::string(owner_path).append(".").append(name);
  // Another release or another Python may not have it, so a handler around this may run.
  ++doubts_;
  if (owner.is(Kind::unknown)) result = outside_value(path).with_certainty(result.is_sure);
  if (is_unguarded()) outside_->needs[frame_->host].insert({kind, std::move(path), frame_->is_in_annotation});
}

}  // namespace tensordoctor::python
