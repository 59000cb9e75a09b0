// Raising and handling.

#include <fmt/core.h>

#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {

Truth Interpreter::is_subclass(const Class* type, const Value& base) {
  if (const Container* options = heap_.contents(base)) {
    Truth result = options->is_exact() ? Truth::no : Truth::unknown;
    for (const auto& option : options->items())
      result =
          either(result, option.key.is(Kind::container) ? Truth::unknown : is_subclass(type, option.key));
    return result;
  }
  if (!base.is(Kind::class_)) return Truth::unknown;
  const Class& wanted = base.as<Class>();
  if (wanted.module == nullptr && *wanted.name == "BaseException") return Truth::yes;
  if (type == nullptr) return Truth::unknown;
  const std::vector<Class*> all = ancestors(const_cast<Class&>(*type));
  if (has(all, &wanted)) return Truth::yes;
  return has(all, nullptr) ? Truth::unknown : Truth::no;
}

// A hook may supply a module to one package alone.
std::string Interpreter::forgiven_key(std::string_view module, std::string_view name, Module& asker) {
  return fmt::format("{} {}", module, name.empty() ? std::string_view(asker.top().name) : name);
}

bool Interpreter::is_forgiven(std::string_view module, std::string_view name) const {
  // Which Python will run a surveyed release is not known.
  if (const auto top = outside_ == nullptr ? top_level_.end() : top_level_.find(cut(module, ".").first);
      top != top_level_.end() && top->second->place == Module::Place::standard_library)
    return true;
  return !forgiven_.empty() && forgiven_.contains(forgiven_key(module, name, *frame_->module));
}

void Interpreter::raise(const Value& type, const Value& message, About about) {
  if (pending_ != nullptr || forgiven_raises_.contains(frame_->site())) return;
  const bool is_bare =
      frame_->function == nullptr && frame_->decided_branches == 0 && frame_->handling == nullptr;
  pending_ = &heap_.make(Raised{.type = type.is(Kind::class_) ? &type.as<Class>() : nullptr,
                                .message = message,
                                .earlier = frame_->handling,
                                .about = about == 0 ? frame_->decided_by : about,
                                .is_unconditional = is_bare,
                                .site = frame_->site()});
  ++changes_;
}

void Interpreter::raise_miss(Miss miss, std::string_view type, std::string_view message) {
  if (pending_ != nullptr) return;
  miss.error = fmt::format("{}: {}", type, message);
  pending_ = &heap_.make(Raised{.type = &builtin(type).as<Class>(),
                                .message = heap_.text(message),
                                .miss = &heap_.make(std::move(miss)),
                                .earlier = frame_->handling,
                                .about = frame_->decided_by});
  ++changes_;
}

// For an exception that may not be raised after all.
void Interpreter::swallow() {
  if (!has_given_up()) pending_ = nullptr;
  ++doubts_;
}

const Raised* Interpreter::with_step(const Raised* raised, const Activation& frame) {
  if (raised == &gave_up_ || frame.file == nullptr) return raised;
  Raised longer = *raised;
  longer.steps = &heap_.make(Step{frame.module, frame.file, frame.offset_of(frame.at),
                                  frame.function == nullptr ? nullptr : frame.function->name, raised->steps});
  return &heap_.make(longer);
}

void Interpreter::run_raise(const Node& statement) {
  if (statement[0].is(Syntax::empty)) {
    if (frame_->handling == nullptr) return raise({}, {}, 0);
    pending_ = frame_->handling;
    return;
  }
  const Scoped raising(frame_->is_in_raise, true);
  const Value value = undecorated(evaluate(statement[0]));
  if (pending_ != nullptr) return;
  frame_->at = statement.text.data();
  if (!value.is(Kind::exception)) return raise(value, heap_.text(""), 0);
  const auto& made = value.as<Raised>();
  if (made.miss == nullptr)
    return raise(made.type == nullptr ? Value{} : Value::of(Kind::class_, made.type), made.message, 0);
  // It was kept, to be raised where it matters.
  Raised again = made;
  if (&made != frame_->handling) again.steps = nullptr;
  pending_ = &heap_.make(again);
}

void Interpreter::run_assert(const Node& statement) {
  const Value test = evaluate(statement[0]);
  const Truth answer = heap_.truth_of(test);
  if (answer != Truth::yes) ++doubts_;
  if (answer != Truth::no || test.about == 0 || !host_.setting("PYTHONOPTIMIZE").empty()) return;
  const Value message = statement[1].is(Syntax::empty) ? heap_.text("") : evaluate(statement[1]);
  frame_->at = statement.text.data();
  raise(builtin("AssertionError"), message, test.about);
}

Value Interpreter::handler_type(const Node& handler) {
  if (handler[0].is(Syntax::empty)) return builtin("BaseException");
  const Scoped doubts(doubts_, doubts_);
  const Scoped at(frame_->at, frame_->at);
  return quietly([&] { return undecorated(evaluate(handler[0])); });
}

Interpreter::Flow Interpreter::run_try(const Node& statement) {
  const Flow flow = run_guarded(statement);
  if (statement[3].first == nullptr || has_given_up()) return flow;
  const Raised* waiting = std::exchange(pending_, nullptr);
  const char* raised_at = frame_->at;
  if (const Flow last = run_block(statement[3]); last != Flow::next) return last;
  pending_ = waiting;
  frame_->at = raised_at;
  return flow;
}

// All of a `try` but its `finally`.
Interpreter::Flow Interpreter::run_guarded(const Node& statement) {
  const Node& handlers = statement[1];
  const auto only_stops = [&](const Node& handler) { return handler[0].text == "KeyboardInterrupt"; };
  if (handlers.first == nullptr || (handlers.first->next == nullptr && only_stops(*handlers.first))) {
    const Flow flow = run_block(statement[0]);
    return flow == Flow::next ? run_block(statement[2]) : flow;
  }
  const std::size_t doubts_before = doubts_;
  std::vector<Value> guards = own_guards_;
  for (const Node& handler : handlers) {
    if (frame_->module->is_own()) guards.push_back(handler_type(handler));
  }
  Flow flow = Flow::next;
  {
    const Scoped mark(frame_->doubts_at_try, frame_->doubts_at_try.value_or(doubts_));
    const Scoped swallows(frame_->swallows, false);
    const Scoped guarded(own_guards_, std::move(guards));
    flow = run_block(statement[0]);
  }
  const bool had_doubt = doubts_ != doubts_before;
  if (has_given_up()) return Flow::raised;
  if (pending_ != nullptr) {
    if (frame_->scope == nullptr) note_skipped_names(statement);
    return run_handlers(handlers, had_doubt);
  }
  bool may_recover = false;
  bool may_go_on = flow == Flow::next;
  for (const Node& handler : had_doubt ? Node::Run{handlers.first} : Node::Run{nullptr}) {
    // Why it would run is not known, so in the user's code it counts as a guard.
    const Scoped version_guards(frame_->version_guards, frame_->version_guards + 1);
    const Scoped handling(frame_->handling, &heap_.make(Raised{}));
    const Flow end = maybe([&] { return run_handler(handler, frame_->handling); });
    may_recover = may_recover || end != Flow::raised;
    may_go_on = may_go_on || end == Flow::next;
  }
  if (!may_recover) return flow == Flow::next ? run_block(statement[2]) : flow;
  // What follows a `return` here is the fallback.
  if (flow == Flow::returned) frame_->may_have_been_turned_away = true;
  maybe([&] { return flow == Flow::next ? run_block(statement[2]) : flow; });
  return may_go_on || flow != Flow::returned ? Flow::next : flow;
}

// With `had_doubt`, another exception may have come before the pending one.
Interpreter::Flow Interpreter::run_handlers(const Node& handlers, bool had_doubt) {
  const Raised* raised = std::exchange(pending_, nullptr);
  const Node* taken = nullptr;
  bool is_sure = true;
  for (const Node& handler : handlers) {
    const Truth catches = taken == nullptr ? is_subclass(raised->type, handler_type(handler)) : Truth::no;
    if (catches == Truth::yes) taken = &handler;
    if (catches == Truth::unknown || (catches == Truth::no && had_doubt)) is_sure = false;
  }
  if (has_given_up()) return Flow::raised;
  if (is_sure && taken != nullptr) return run_handler(*taken, raised);
  if (is_sure) {
    pending_ = raised;
    return Flow::raised;
  }
  for (const Node& handler : handlers) maybe([&] { return run_handler(handler, raised); });
  if (frame_->function == nullptr) frame_->module->may_fail = true;
  ++doubts_;
  return Flow::next;
}

Interpreter::Flow Interpreter::run_handler(const Node& handler, const Raised* caught) {
  const char* raised_at = frame_->at;
  About about = caught->about;
  if (caught->miss != nullptr)
    about = heap_.about({Subject::Kind::module, caught->miss->module, caught->miss});
  const Scoped handling(frame_->handling, caught);
  const Scoped decided_by(frame_->decided_by, about);
  if (handler[1].is(Syntax::name))
    store(symbol_of(handler[1]), caught->type == nullptr ? Value{} : Value::of(Kind::exception, caught));
  const Flow flow = run_block(handler[2]);
  if (pending_ == nullptr || has_given_up()) return flow;
  // A new exception keeps the first one's cause and frames, which lead to what is really missing.
  if (pending_->miss == nullptr || pending_->miss == caught->miss) {
    Raised renamed = *pending_;
    std::tie(renamed.miss, renamed.steps, renamed.earlier) =
        std::tie(caught->miss, caught->steps, caught->earlier);
    std::tie(renamed.about, renamed.site, renamed.is_unconditional) =
        std::tie(caught->about, caught->site, caught->is_unconditional);
    pending_ = &heap_.make(renamed);
    frame_->at = raised_at;
  }
  return Flow::raised;
}

}  // namespace tensordoctor::python
