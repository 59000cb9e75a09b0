// Blocks, branches and loops.

#include "probes/imports/evaluator/interpreter.hpp"

namespace tensordoctor::python {
namespace {

bool ends_with_return(const Node& block) {
  const Node* last = nullptr;
  for (const Node& statement : block) last = &statement;
  return last != nullptr && last->is(Syntax::return_);
}

// "suppress" for contextlib.suppress(ImportError).
std::string_view manager_name(const Node& manager) {
  return manager.is(Syntax::call) ? manager[0].text : manager.text;
}

}  // namespace

Interpreter::Flow Interpreter::run_block(const Node& block) {
  const Scoped depth(depth_, depth_ + 1);
  for (const Node* statement = block.first; statement != nullptr;) {
    frame_->at = statement->text.data();
    const Flow flow = step() ? run_statement(*statement) : Flow::raised;
    bool should_retry = false;
    if (pending_ != nullptr && !recover(*statement, should_retry)) return Flow::raised;
    if (flow != Flow::next && flow != Flow::raised) return flow;
    if (!should_retry) statement = statement->next;
  }
  return Flow::next;
}

Interpreter::Flow Interpreter::run_statement(const Node& statement) {
  switch (statement.kind) {
    case Syntax::expression:
      if (statement[0].is(Syntax::call)) evaluate_call(statement[0], true);
      if (statement[0].is(Syntax::name)) test_name(statement[0]);
      if (!statement[0].is(Syntax::call)) touch(statement[0]);
      break;
    case Syntax::assign: {
      const Value value = evaluate(statement[0]);
      for (const Node& target : statement.after_first()) assign(target, value);
      break;
    }
    case Syntax::augmented:
      run_augmented(statement);
      break;
    case Syntax::annotated:
      run_annotated(statement);
      break;
    case Syntax::import:
      run_import(statement);
      break;
    case Syntax::import_from:
      run_import_from(statement);
      break;
    case Syntax::function:
      run_function_definition(statement);
      break;
    case Syntax::class_:
      run_class_definition(statement);
      break;
    case Syntax::raise:
      run_raise(statement);
      break;
    case Syntax::assert_:
      run_assert(statement);
      break;
    case Syntax::delete_:
      remove(statement);
      break;
    case Syntax::match:
      run_match(statement);
      break;
    case Syntax::type_alias:
      store(symbol_of(statement[0]), {});
      break;
    case Syntax::global:
    case Syntax::nonlocal:
      for (const Node& name : statement) {
        Scope* scope = frame_->scope;
        if (scope != nullptr)
          (statement.is(Syntax::global) ? scope->globals : scope->nonlocals).push_back(symbol_of(name));
      }
      break;
    case Syntax::if_:
      return run_if(statement);
    case Syntax::for_:
    case Syntax::while_:
      return run_loop(statement);
    case Syntax::try_:
      return run_try(statement);
    case Syntax::with:
      return run_with(statement);
    case Syntax::break_:
      return Flow::broke;
    case Syntax::continue_:
      return Flow::continued;
    case Syntax::return_:
      run_return(statement);
      return pending_ == nullptr ? Flow::returned : Flow::raised;
    default:
      break;
  }
  return Flow::next;
}

void Interpreter::run_augmented(const Node& statement) {
  const Value left = evaluate(statement[0]);
  const Value right = evaluate(statement[1]);
  if (pending_ != nullptr) return;
  Container* container = left.is(Kind::container) ? &left.as<Container>() : nullptr;
  if (left.is(Kind::sys_path)) return extend_import_path({});
  if (left.is(Kind::sys_meta_path)) return note_import_hook();
  if (container == nullptr || container->shape == Shape::tuple) {
    if (left.is(Kind::unknown)) heap_.escape(right);
    return assign(statement[0], apply_binary(heap_, statement.text, left, right));
  }
  if (statement.text != "+" && statement.text != "|") return heap_.escape(left);
  heap_.put_all(*container, right, !is_unsure());
}

void Interpreter::run_annotated(const Node& statement) {
  if (!statement[2].is(Syntax::empty)) assign(statement[0], evaluate(statement[2]));
  Class* type = frame_->scope == nullptr ? nullptr : frame_->scope->type;
  if (type != nullptr && statement[0].is(Syntax::name)) type->fields.push_back(symbol_of(statement[0]));
  // Those of a function's variables are never evaluated.
  if (frame_->scope == nullptr || type != nullptr) touch_annotation(statement[1]);
}

void Interpreter::run_return(const Node& statement) {
  Value value = statement[0].is(Syntax::empty) ? Value::none() : evaluate(statement[0]);
  if (pending_ != nullptr) return;
  if (value.kind <= Kind::prefix) value = value.derived_from(frame_->decided_by);
  frame_->result = frame_->result ? heap_.join(*frame_->result, value) : value;
}

// Runs code that may not run. Returns how it would end.
Interpreter::Flow Interpreter::maybe(const std::function<Flow()>& work) {
  const Scoped branches(frame_->branches, frame_->branches + 1);
  const Flow flow = work();
  frame_->may_have_left = frame_->may_have_left || flow == Flow::returned;
  if (frame_->module->is_own()) note_early_exit(flow);
  frame_->may_have_broken = frame_->may_have_broken || flow == Flow::broke;
  frame_->may_have_continued = frame_->may_have_continued || flow == Flow::continued;
  if (pending_ == nullptr) return flow;
  if (frame_->function == nullptr && frame_->handling == nullptr) frame_->module->may_fail = true;
  swallow();
  return Flow::raised;
}

Interpreter::Flow Interpreter::maybe_block(const Node& block) {
  if (block.first == nullptr) return Flow::next;
  const Flow flow = maybe([&] { return run_block(block); });
  if (flow == Flow::raised && frame_->function == nullptr) forget_bindings(block);
  return flow;
}

Interpreter::Flow Interpreter::run_if(const Node& statement) {
  const Value test = evaluate(statement[0]);
  if (pending_ != nullptr) return Flow::raised;
  const Truth answer = heap_.truth_of(test);
  if (answer == Truth::yes) return run_decided(statement[1], statement[2], test.about);
  if (answer == Truth::no) return run_decided(statement[2], statement[1], test.about);
  const Scoped guards(frame_->version_guards, frame_->version_guards + (test.about == 0 ? 0 : 1));
  const Flow first = maybe_block(statement[1]);
  const Flow second = maybe_block(statement[2]);
  const auto leaves = [](Flow flow) { return flow == Flow::returned || flow == Flow::raised; };
  return leaves(first) && leaves(second) && frame_->function != nullptr ? Flow::returned : Flow::next;
}

Interpreter::Flow Interpreter::run_decided(const Node& taken, const Node& skipped, About about) {
  if (frame_->module->is_own()) exempt_callees(skipped);
  // What follows an early return is a branch too.
  if (about != 0 && ends_with_return(skipped)) frame_->decided_by = about;
  const Scoped decided_by(frame_->decided_by, about == 0 ? frame_->decided_by : about);
  const Scoped branches(frame_->decided_branches, frame_->decided_branches + 1);
  return run_block(taken);
}

// One turn of a loop. It ends with `next`, unless the loop is over for certain.
Interpreter::Flow Interpreter::run_turn(const Node& body, const Node* target, const Value& item) {
  const Scoped continued(frame_->may_have_continued, frame_->may_have_continued);
  if (target != nullptr) {
    const Scoped surely(frame_->binds_loop_variable, true);
    assign(*target, item.with_certainty(true));
  }
  const Scoped loops(frame_->loops, frame_->loops + (item.is_sure ? 0 : 1));
  const Flow flow = run_block(body);
  const bool is_sure = item.is_sure && !frame_->may_have_continued && !frame_->may_have_broken;
  if (flow == Flow::next || flow == Flow::continued) return Flow::next;
  if (is_sure || has_given_up()) return flow;
  maybe([&] { return flow; });
  if (flow == Flow::raised && frame_->function == nullptr) forget_bindings(body);
  return Flow::next;
}

// Within a turn they are what that turn gives them, even if the loop may not be running. Afterwards they are
// not.
void Interpreter::forget_loop_variables(const Node& target) {
  if (!target.is(Syntax::attribute) && !target.is(Syntax::subscript)) assign(target, {});
}

// In an order that is not known, each item is met for certain, unless another ends the loop first.
Interpreter::Flow Interpreter::run_turns(const Node& body, const Node& target, const Value& source) {
  const Container* container = heap_.contents(source);
  const bool has_no_order = container != nullptr && container->has_no_order();
  const auto more = Heap::unseen_item(container);
  const Scoped order(frame_->has_no_order, frame_->has_no_order || has_no_order);
  for (const Item& item : container == nullptr ? std::vector<Item>{} : container->items()) {
    const Flow flow = run_turn(body, &target, item.key.derived_from(source.about));
    if (flow == Flow::broke && is_unsure_here()) forget_loop_variables(target);
    if (flow == Flow::raised || (flow != Flow::next && !has_no_order)) return flow;
    if (flow != Flow::next) maybe([&] { return flow; });
  }
  if (more || has_no_order) forget_bindings(body, true);
  if (more && run_turn(body, &target, more->derived_from(source.about)) == Flow::raised) return Flow::raised;
  if (is_unsure_here() || has_no_order) forget_loop_variables(target);
  return Flow::next;
}

Interpreter::Flow Interpreter::run_loop(const Node& statement) {
  const bool is_for = statement.is(Syntax::for_);
  const Node& head = statement[is_for ? 1 : 0];
  const Node& body = *head.next;
  const Value source = evaluate(head);
  if (pending_ != nullptr) return Flow::raised;
  const bool had_broken = frame_->may_have_broken;
  Flow flow = Flow::next;
  if (is_for) {
    flow = run_turns(body, statement[0], source);
  } else if (heap_.truth_of(source) != Truth::no) {
    forget_bindings(body, true);
    flow = run_turn(body, nullptr, Value{.is_sure = false});
  }
  const bool may_have_broken = std::exchange(frame_->may_have_broken, had_broken);
  if (flow != Flow::next) return flow == Flow::broke ? Flow::next : flow;
  if (!may_have_broken) return run_block(*body.next);
  maybe_block(*body.next);
  return Flow::next;
}

Interpreter::Flow Interpreter::run_with(const Node& statement) {
  const bool is_own = frame_->module->is_own();
  bool may_swallow = false;
  for (const Node& item : statement[0]) {
    evaluate(item[0]);
    assign(item[1], {});
    const std::string_view name = manager_name(item[0]);
    may_swallow = may_swallow || (is_own ? is_listed("swallowing-managers", name)
                                         : !is_listed("transparent-managers", name));
  }
  if (pending_ != nullptr) return Flow::raised;
  if (!may_swallow) return run_block(statement[1]);
  const Scoped swallows(frame_->swallows, true);
  const Scoped mark(frame_->doubts_at_try, frame_->doubts_at_try.value_or(doubts_));
  const Scoped guards(own_guards_, {Value{}});
  const Flow flow = run_block(statement[1]);
  if (flow == Flow::raised || !is_unsure_here()) return flow;
  maybe([&] { return flow; });
  return Flow::next;
}

void Interpreter::run_match(const Node& statement) {
  const Value subject = evaluate(statement[0]);
  heap_.escape(subject);
  const Scoped guards(frame_->version_guards, frame_->version_guards + (subject.about == 0 ? 0 : 1));
  for (const Node& option : statement.after_first()) {
    if (pending_ != nullptr) return;
    for (std::vector<const Node*> waiting{option.first}; !waiting.empty();) {
      const Node& pattern = *waiting.back();
      waiting.pop_back();
      if (pattern.is(Syntax::name)) store(symbol_of(pattern), {}, false);
      for (const Node& part : pattern) {
        const bool is_looked_up =
            pattern.is(Syntax::attribute) || (pattern.is(Syntax::call) && &part == pattern.first);
        if (!is_looked_up) waiting.push_back(&part);
      }
    }
    evaluate_maybe(option[1]);
    maybe_block(option[2]);
  }
}

}  // namespace tensordoctor::python
