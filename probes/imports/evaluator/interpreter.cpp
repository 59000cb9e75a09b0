#include "probes/imports/evaluator/interpreter.hpp"

#include "probes/imports/limits.hpp"
#include "probes/imports/models/models.hpp"

namespace tensordoctor::python {
namespace {

std::int64_t minor_version_of(const Snapshot& snapshot) {
  // The last that evaluates annotations, and so asks the most.
  constexpr std::int64_t if_unknown = 13;
  const auto version = Version::parse(snapshot.value(fact::python_version));
  if (!version) return if_unknown;
  return static_cast<std::int64_t>(parse_number(version->prefix(2).release[1].text()).value_or(0));
}

}  // namespace

Interpreter::Interpreter(const Host& host, const Snapshot& snapshot, const Tables& tables,
                         Heartbeat heartbeat, OutsideNeeds* outside)
    : host_(host),
      snapshot_(snapshot),
      tables_(tables),
      heartbeat_(std::move(heartbeat)),
      outside_(outside),
      python_minor_(minor_version_of(snapshot)),
      files_(host),
      finder_(host, snapshot.fact(fact::python_extension_suffixes).values),
      read_ahead_(host, snapshot),
      exported_(host),
      heap_(files_, [this](const Value& wildcard, Symbol name) {
        return wildcard.is(Kind::member) ? may_have(wildcard.as<Module>(), name)
                                         : exported_.has(wildcard.view(), *name);
      }) {
  add_builtins(heap_, builtins_);
  for (const auto& row : find_table(tables, "python-models").rows) {
    for (const auto name : cell_items(&row, "names")) {
      const auto dot = std::min(name.rfind('.'), name.size() - 1);
      modelled_[std::string(name.substr(0, dot))].emplace_back(name.substr(dot + 1), cell(&row, "key"));
    }
  }
  for (const auto& row : find_table(tables, "source-words").rows) {
    for (const auto word : cell_items(&row, "words"))
      word_lists_[std::string(cell(&row, "key"))].push_back(word);
  }
  harmless_calls_ = word_lists_["harmless-calls"];
  has_startup_hook_ = outside != nullptr;
  start_up();
}

// Returns false if evaluation is not to go on.
bool Interpreter::step() {
  constexpr std::size_t steps_per_beat = 1 << 14;
  if (pending_ != nullptr) return false;
  // A survey evaluates every module of a release, and asks for every name.
  const std::size_t shares = outside_ == nullptr ? 1 : 3;
  if (++steps_ % steps_per_beat == 0 && (heap_.bytes() / shares > most_evaluator_bytes || !heartbeat_()))
    has_stopped_ = true;
  if (has_stopped_ || steps_ > last_step_ || depth_ > deepest_evaluation) give_up();
  return pending_ == nullptr;
}

bool Interpreter::is_unsure_here() const {
  return frame_->loops > 0 || frame_->branches > 0 || frame_->may_have_left || frame_->may_have_continued ||
         frame_->may_have_broken || frame_->doubts_at_try.value_or(doubts_) != doubts_;
}

// A loop is taken to run, and so is what follows its `continue` or `break`.
bool Interpreter::is_conditional() const {
  return frame_->inherits_condition || frame_->branches > 0 || frame_->may_have_left ||
         frame_->doubts_at_try.value_or(doubts_) != doubts_;
}

bool Interpreter::is_listed(std::string_view list, std::string_view word) const {
  const auto found = word_lists_.find(list);
  return found != word_lists_.end() && has(found->second, word);
}

Value Interpreter::builtin(std::string_view name) {
  const Item* item = builtins_.find(heap_.intern(name));
  return item == nullptr ? Value{} : item->value;
}

About Interpreter::about(const Module& module) {
  if (module.is_own()) return 0;
  if (module.place == Module::Place::standard_library) return heap_.about({Subject::Kind::python, ""});
  return heap_.about({Subject::Kind::module, module.name});
}

// A vendored copy, such as setuptools._vendor.packaging.version, gets the same models.
void Interpreter::install_models(Module& module) {
  const std::string_view vendored = cut(module.name, "_vendor.").second;
  const auto found = modelled_.find(vendored.empty() ? module.name : vendored);
  if (found == modelled_.end() || module.is_own()) return;
  for (const auto& [name, model] : found->second) {
    const Value key = heap_.text(name);
    const bool is_there = module.names.is_open || module.names.find(key) != nullptr;
    if (const auto value = is_there ? make_model(*this, model, key.symbol(), module) : std::nullopt)
      heap_.put(module.names, key, *value);
  }
}

// A variable's value may be a secret, so it never enters the simulation.
Value Interpreter::read_variable(const Value& name, const Value& otherwise) {
  const bool is_unset = name.is(Kind::text) && !frame_->module->is_own() &&
                        (outside_ != nullptr || !host_.variable(std::string(name.view()))) &&
                        heap_.holds(Value::of(Kind::container, &set_variables_), name) == Truth::no;
  return is_unset ? otherwise : Value{};
}

Value Interpreter::quietly(const std::function<Value()>& work) {
  const Scoped guards(own_guards_, {Value{}});
  const Value result = work();
  if (pending_ == nullptr || has_given_up()) return result;
  pending_ = nullptr;
  return {};
}

}  // namespace tensordoctor::python
