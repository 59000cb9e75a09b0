#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/limits.hpp"

namespace tensordoctor::python {
namespace {

Value constant_value(std::string_view text) {
  if (text == "None") return Value::none();
  return text == "..." ? Value{} : Value::boolean(text == "True");
}

Value number_value(std::string_view text) {
  const auto number = text.size() < 10 ? parse_number(text) : std::nullopt;
  return number ? Value::integer(static_cast<std::int64_t>(*number)) : Value{};
}

Shape shape_of(const Node& node) {
  if (node.is(Syntax::comprehension) && node.text == "{")
    return node[0].is(Syntax::pair) || node[0].is(Syntax::double_starred) ? Shape::dict : Shape::set;
  if (node.is(Syntax::tuple)) return Shape::tuple;
  if (node.is(Syntax::set)) return Shape::set;
  return node.is(Syntax::dict) ? Shape::dict : Shape::list;
}

}  // namespace

Value Interpreter::evaluate(const Node& expression) {
  const Scoped depth(depth_, depth_ + 1);
  const Value value = step() ? evaluate_node(expression) : Value{};
  if (pending_ != nullptr) return {};
  if (value.is(Kind::unknown) || value.kind == Kind::some_module || !value.is_sure) ++doubts_;
  return value.with_certainty(true);
}

Value Interpreter::evaluate_node(const Node& expression) {
  switch (expression.kind) {
    case Syntax::name:
      return load(symbol_of(expression));
    case Syntax::number:
      return number_value(expression.text);
    case Syntax::constant:
      return constant_value(expression.text);
    case Syntax::string:
      return evaluate_string(expression);
    case Syntax::attribute: {
      const Value owner = evaluate(expression[0]);
      if (pending_ != nullptr) return {};
      frame_->at = expression.text.data();
      Value value = attribute(owner, symbol_of(expression));
      if (outside_ != nullptr) note_need(Kinds::attribute, owner, expression.text, value);
      return value;
    }
    case Syntax::subscript:
      return evaluate_subscript(expression);
    case Syntax::call:
      return evaluate_call(expression, false);
    case Syntax::tuple:
    case Syntax::list:
    case Syntax::set:
    case Syntax::dict:
      return evaluate_display(expression);
    case Syntax::comprehension:
      return evaluate_comprehension(expression);
    case Syntax::conditional:
      return evaluate_conditional(expression);
    case Syntax::and_:
    case Syntax::or_:
      return evaluate_logic(expression);
    case Syntax::compare:
      return evaluate_compare(expression);
    case Syntax::unary:
      return evaluate_unary(expression);
    case Syntax::binary: {
      const Value left = evaluate(expression[0]);
      const Value right = evaluate(expression[1]);
      return apply_binary(heap_, expression.text, left, right)
          .derived_from(left.about)
          .derived_from(right.about);
    }
    case Syntax::walrus: {
      const Value value = evaluate(expression[1]);
      const Scoped scope(frame_->scope, frame_->scope);
      while (frame_->scope != nullptr && frame_->scope->is_comprehension)
        frame_->scope = frame_->scope->outer;
      assign(expression[0], value);
      return value;
    }
    case Syntax::lambda:
      return {};
    default:
      for (const Node& part : expression) heap_.escape(evaluate(part));
      return {};
  }
}

// Evaluates an expression whose value nothing uses, and builds no more of it than its effects take.
void Interpreter::touch(const Node& expression) {
  switch (expression.kind) {
    case Syntax::empty:
    case Syntax::number:
    case Syntax::constant:
    case Syntax::piece:
    case Syntax::name:
      return;
    case Syntax::string:
    case Syntax::field:
    case Syntax::tuple:
    case Syntax::list:
    case Syntax::subscript:
    case Syntax::binary: {
      const Scoped depth(depth_, depth_ + 1);
      for (const Node* part = expression.first; part != nullptr && step(); part = part->next) touch(*part);
      return;
    }
    default:
      evaluate(expression);
  }
}

void Interpreter::touch_annotation(const Node& annotation) {
  const Scoped mark(frame_->is_in_annotation, true);
  if (!frame_->module->postpones_annotations) touch(annotation);
}

Value Interpreter::evaluate_maybe(const Node& expression) {
  Value value;
  maybe([&] {
    value = evaluate(expression);
    // Only statements recover, so an expression in the user's code does it here.
    bool should_retry = false;
    if (pending_ != nullptr && frame_->module->is_own()) recover(expression, should_retry);
    return Flow::next;
  });
  return value;
}

Value Interpreter::evaluate_string(const Node& string) {
  const Node& first = string[0];
  // Outside a `raise`, a long text is nearly always documentation.
  constexpr std::size_t longest_kept = 200;
  if (first.text.size() > longest_kept && !frame_->is_in_raise && string.first->next == nullptr)
    return first.has(Flag::bytes) ? Value{} : heap_.text("", Kind::prefix);
  if (first.next == nullptr && first.text.size() <= longest_kept &&
      (first.flags == Flag::raw ||
       (first.flags == Flag::none && first.text.find('\\') == std::string_view::npos)))
    return Value::text(symbol_of(first));
  TextBuilder text;
  for (const Node& part : string) {
    if (part.is(Syntax::field)) {
      const Value value = evaluate(part[0]);
      text.add(part.has(Flag::formatted) ? Value{.about = value.about} : text_of(heap_, value));
    } else if (const auto decoded = part.text.size() > longest_text ? std::nullopt : decode_piece(part)) {
      text.add(*decoded);
    } else {
      text.add(Value{});
    }
  }
  return first.has(Flag::bytes) ? Value{} : text.finish(heap_);
}

void Interpreter::add_element(const Node& element, Container& result, bool is_sure) {
  const bool is_unpacked = element.is(Syntax::starred) || element.is(Syntax::double_starred);
  const Value key = evaluate(is_unpacked || element.is(Syntax::pair) ? element[0] : element);
  const Value value = element.is(Syntax::pair) ? evaluate(element[1]) : Value{};
  if (pending_ != nullptr) return;
  if (is_unpacked) return heap_.put_all(result, key, is_sure);
  heap_.put(result, key.with_certainty(is_sure), value);
}

Value Interpreter::evaluate_display(const Node& display) {
  const Value result = heap_.container(shape_of(display));
  for (const Node& element : display) add_element(element, result.as<Container>(), true);
  return result;
}

void Interpreter::run_clauses(const Node* clause, const Node& element, Container& result, bool is_sure) {
  const Scoped depth(depth_, depth_ + 1);
  if (!step()) return;
  if (clause == nullptr) return add_element(element, result, is_sure);
  const auto go_on = [&](bool surely) {
    const Scoped loops(frame_->loops, frame_->loops + (surely ? 0 : 1));
    run_clauses(clause->next, element, result, is_sure && surely);
    if (!surely && pending_ != nullptr) swallow();
  };
  const Value source = evaluate((*clause)[clause->is(Syntax::if_clause) ? 0 : 1]);
  if (pending_ != nullptr) return;
  if (clause->is(Syntax::if_clause)) {
    if (const Truth answer = heap_.truth_of(source); answer != Truth::no) go_on(answer == Truth::yes);
    return;
  }
  const Container* container = heap_.contents(source);
  std::vector<Item> items = container == nullptr ? std::vector<Item>{} : container->items();
  if (const auto more = Heap::unseen_item(container)) items.push_back({*more, {}});
  result.is_open = result.is_open || container == nullptr || container->is_open;
  result.is_unordered = result.is_unordered || container == nullptr || container->has_no_order();
  for (std::size_t i = 0; i < items.size() && pending_ == nullptr; ++i) {
    assign((*clause)[0], items[i].key.derived_from(source.about));
    go_on(items[i].key.is_sure);
  }
}

Value Interpreter::evaluate_comprehension(const Node& comprehension) {
  const Value result = heap_.container(shape_of(comprehension));
  Scope scope{.outer = frame_->scope, .is_comprehension = true};
  const Scoped inner(frame_->scope, &scope);
  run_clauses(comprehension.first->next, comprehension[0], result.as<Container>(), true);
  // A generator runs only as far as it is asked to.
  if (pending_ == nullptr || comprehension.text != "(" || frame_->module->is_own()) return result;
  swallow();
  return {};
}

Value Interpreter::evaluate_logic(const Node& terms) {
  const Truth ends = terms.is(Syntax::or_) ? Truth::yes : Truth::no;
  std::optional<Value> earlier;  // terms that may have ended it
  About about = 0;
  for (const Node& term : terms) {
    const Scoped guards(frame_->version_guards, frame_->version_guards + (earlier && about != 0 ? 1 : 0));
    const Value value = earlier ? evaluate_maybe(term) : evaluate(term);
    if (pending_ != nullptr) break;
    if (value.about != 0) about = value.about;
    const Truth answer = heap_.truth_of(value);
    if (answer == ends || term.next == nullptr) {
      // `unknown and False` is falsy, whichever of the two it is.
      const bool is_flag = answer == ends && value.is(Kind::boolean) && ends == Truth::no;
      return (earlier && !is_flag ? heap_.join(*earlier, value) : value).derived_from(about);
    }
    if (answer == Truth::unknown) earlier = heap_.join(earlier.value_or(value), value);
  }
  return {};
}

Value Interpreter::evaluate_conditional(const Node& conditional) {
  const Value test = evaluate(conditional[1]);
  if (pending_ != nullptr) return {};
  const Truth answer = heap_.truth_of(test);
  if (answer != Truth::unknown)
    return evaluate(conditional[answer == Truth::yes ? 0 : 2]).derived_from(test.about);
  const Scoped guards(frame_->version_guards, frame_->version_guards + (test.about == 0 ? 0 : 1));
  const Value first = evaluate_maybe(conditional[0]);
  return heap_.join(first, evaluate_maybe(conditional[2])).derived_from(test.about);
}

// `in table.keys()` asks the table itself, since a lazy module's is large and is asked for every name.
Value Interpreter::evaluate_compared(const Node& comparator) {
  const Node& operand = comparator[0];
  const bool asks_keys = comparator.text == "in" && operand.is(Syntax::call) && operand[0].next == nullptr &&
                         operand[0].is(Syntax::attribute) && operand[0].text == "keys" &&
                         operand[0][0].is(Syntax::attribute) && operand[0][0][0].is(Syntax::name);
  const Value table = asks_keys ? evaluate(operand[0][0]) : Value{};
  return table.is(Kind::container) && table.as<Container>().shape == Shape::dict ? table : evaluate(operand);
}

Value Interpreter::evaluate_compare(const Node& chain) {
  Value left = evaluate(chain[0]);
  Truth result = Truth::yes;
  About about = left.about;
  for (const Node& comparator : chain.after_first()) {
    if (pending_ != nullptr || result == Truth::no) break;
    const Value right = result == Truth::yes ? evaluate_compared(comparator) : evaluate_maybe(comparator[0]);
    const Truth answer = compare(heap_, comparator.text, left, right);
    result = both(result, comparator.has(Flag::negated) ? negate(answer) : answer);
    if (about == 0) about = right.about;
    left = right;
  }
  return value_of(result).derived_from(about);
}

Value Interpreter::evaluate_unary(const Node& unary) {
  const Value operand = evaluate(unary[0]);
  Value result;
  if (unary.text == "not") result = value_of(negate(heap_.truth_of(operand)));
  if (unary.text == "-" && operand.is(Kind::integer)) result = Value::integer(-operand.number);
  return result.derived_from(operand.about);
}

Value Interpreter::evaluate_subscript(const Node& subscript) {
  const Value whole = evaluate(subscript[0]);
  const Node& index = subscript[1];
  if (!index.is(Syntax::slice) && (whole.is(Kind::unknown) || whole.is(Kind::class_) ||
                                   whole.is(Kind::decorated) || whole.is(Kind::model))) {
    touch(index);
    return Value{.about = whole.about};
  }
  if (!index.is(Syntax::slice)) return item(whole, evaluate(index)).derived_from(whole.about);
  const auto bound = [&](const Node& node) {
    return node.is(Syntax::empty) ? Value::none() : evaluate(node);
  };
  const Value start = bound(index[0]);
  const Value stop = bound(index[1]);
  return slice_of(heap_, whole, bound(index[2]).is(Kind::none) ? start : Value{}, stop)
      .derived_from(whole.about);
}

}  // namespace tensordoctor::python
