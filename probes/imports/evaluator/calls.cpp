#include <fmt/core.h>

#include <climits>

#include "probes/imports/evaluator/interpreter.hpp"
#include "probes/imports/limits.hpp"
#include "probes/imports/models/models.hpp"

namespace tensordoctor::python {
namespace {

bool is_literal(const Node& node) {
  if (node.is(Syntax::keyword)) return is_literal(node[0]);
  return node.is(Syntax::number) || node.is(Syntax::constant) ||
         (node.is(Syntax::string) && node.first->next == nullptr);
}

bool any_argument(const Arguments& arguments, const auto& test) {
  return std::ranges::any_of(arguments.positional, test) ||
         std::ranges::any_of(arguments.keywords, [&](const auto& keyword) { return test(keyword.value); });
}

bool leads_to_module(const Value& value) {
  return value.is(Kind::module) || value.is_module_name ||
         (value.is(Kind::container) && value.as<Container>().module != nullptr);
}

bool takes_keyword(const Node& parameter, std::string_view name) {
  if (parameter.has(Flag::variadic)) return parameter.has(Flag::keyword_only);
  return parameter.text == name && !parameter.has(Flag::positional_only);
}

Arguments with_self(const Value& self, Arguments arguments) {
  arguments.positional.insert(arguments.positional.begin(), self);
  return arguments;
}

}  // namespace

void Interpreter::add_unpacked(Arguments& arguments, const Node& node) {
  const Value value = evaluate(node[0]);
  const Container* container = heap_.contents(value);
  const bool is_positional = node.is(Syntax::starred);
  const auto is_named = [](const Item& item) { return item.key.is(Kind::text); };
  if (container == nullptr || !container->is_exact() ||
      (is_positional &&
       (arguments.has_more_positional || container->is_unordered || !container->is_sequence())) ||
      (!is_positional && !std::ranges::all_of(container->items(), is_named))) {
    (is_positional ? arguments.has_more_positional : arguments.has_more_keywords) = true;
    for (std::size_t i = 0; container != nullptr && i < container->items().size(); ++i)
      heap_.escape(is_positional ? container->items()[i].key : container->items()[i].value);
    return;
  }
  for (const auto& [key, item] : container->items()) {
    if (is_positional) arguments.positional.push_back(key.derived_from(value.about));
    if (!is_positional) arguments.keywords.push_back({key.symbol(), item});
  }
}

Arguments Interpreter::evaluate_arguments(Node::Run nodes, bool skips_literals) {
  Arguments arguments;
  for (const Node& node : nodes) {
    if (skips_literals && is_literal(node)) continue;
    if (node.is(Syntax::starred) || node.is(Syntax::double_starred)) {
      add_unpacked(arguments, node);
    } else if (node.is(Syntax::keyword)) {
      arguments.keywords.push_back({symbol_of(node), evaluate(node[0])});
    } else if (arguments.has_more_positional) {
      heap_.escape(evaluate(node));
    } else {
      arguments.positional.push_back(evaluate(node));
    }
  }
  return arguments;
}

Value Interpreter::evaluate_call(const Node& node, bool is_for_effect) {
  const std::size_t doubts_before = doubts_;
  const Value callee = evaluate(node[0]);
  if (is_for_effect && has(harmless_calls_, node[0].text) && !frame_->module->is_own()) {
    evaluate_arguments(node.after_first(), true);
    doubts_ = doubts_before;
    return {};
  }
  // chain(*lists) needs to know neither their order nor their number.
  const Node* only =
      node.first->next != nullptr && node.first->next->next == nullptr ? node.first->next : nullptr;
  if (only != nullptr && only->is(Syntax::starred) && callee.is(Kind::model) &&
      *callee.as<Model>().name == "chain")
    return flatten(heap_, evaluate((*only)[0]));
  Arguments arguments =
      evaluate_arguments(node.after_first(), callee.is(Kind::unknown) && !frame_->module->is_own());
  if (pending_ != nullptr) return {};
  arguments.is_for_effect = is_for_effect;
  // six.exec_ and its like.
  if (is_for_effect && callee.is(Kind::unknown) && is_listed("executing-calls", node[0].text))
    open_module(*frame_->module);
  frame_->at = node.text.data();
  Value result = call(callee, arguments);
  if (frame_->module->is_own() && pending_ == nullptr) note_own_call(node[0].text, arguments, result);
  const Miss* miss = pending_ == nullptr ? nullptr : pending_->miss;
  // Whoever wrote the keyword asked for it, not the wrappers that passed it on.
  for (const Node& argument : node) {
    if (miss == nullptr || !miss->is_forwarded || !argument.is(Syntax::keyword) ||
        argument.text != miss->name)
      continue;
    Raised own = *pending_;
    Miss settled = *miss;
    settled.is_forwarded = false;
    std::tie(own.miss, own.steps) = std::tuple(&heap_.make(settled), nullptr);
    pending_ = &heap_.make(own);
    frame_->at = argument.text.data();
  }
  return result;
}

Value Interpreter::call(const Value& callee, const Arguments& arguments) {
  const Scoped depth(depth_, depth_ + 1);
  if (!step()) return {};
  switch (callee.kind) {
    case Kind::function:
      return call_function(callee.as<Function>(), arguments);
    case Kind::class_:
      return instantiate(callee.as<Class>(), arguments);
    case Kind::method:
      return call_method(callee.as<Method>(), arguments);
    case Kind::model: {
      const Value result = callee.as<Model>().compute(*this, callee.as<Model>(), arguments);
      if (result.is(Kind::unknown)) ++doubts_;
      return result.derived_from(arguments[0].about).derived_from(arguments[1].about);
    }
    case Kind::decorated: {
      // Under a package's decorators, the user's function is taken to run, with whatever they pass.
      const auto& [inner, module, waiting] = callee.as<Decorated>();
      const auto is_own = [](const Value& value) {
        return value.is(Kind::function) && value.as<Function>().module->is_own();
      };
      if (!is_own(inner) || waiting.empty() ||
          std::ranges::any_of(waiting, is_own, &Decorated::Decorator::callee))
        return call(undecorated(callee), arguments);
      call(inner, {.has_more_positional = true, .has_more_keywords = true});
      return call_unknown(arguments);
    }
    default:
      return call_unknown(arguments).derived_from(callee.about);
  }
}

Value Interpreter::call_method(const Method& method, const Arguments& arguments) {
  if (!method.callee.is(Kind::text)) return call(method.callee, with_self(method.self, arguments));
  const Value result = call_builtin_method(*this, method.self, method.callee.view(), arguments);
  if (result.is(Kind::unknown)) ++doubts_;
  return result.derived_from(method.self.about).derived_from(arguments[0].about);
}

// Assumes the worst of what it is given. A call whose result is used is taken to leave others' modules alone.
Value Interpreter::call_unknown(const Arguments& arguments) {
  ++doubts_;
  About about = 0;
  any_argument(arguments, [&](const Value& value) {
    heap_.escape(value);
    if (about == 0) about = value.about;
    if (value.is(Kind::class_) && arguments.is_for_effect && value.as<Class>().module != nullptr)
      value.as<Class>().is_open = true;
    if (value.is_module_name && arguments.is_for_effect && value.view() == frame_->host->name)
      open_module(*frame_->host);
    if (value.is(Kind::module) &&
        (&value.as<Module>() == frame_->host || (arguments.is_for_effect && frame_->function == nullptr)))
      open_module(value.as<Module>());
    if (value.is(Kind::some_namespace) && arguments.is_for_effect) open_module(*frame_->host);
    return false;
  });
  return Value{.about = about};
}

FunctionCode& Interpreter::code_of(Function& function) {
  if (function.code == nullptr) {
    FunctionCode*& shared = function_codes_[{function.file, function.offset}];
    if (shared == nullptr) shared = &heap_.make(FunctionCode{});
    function.code = shared;
  }
  FunctionCode& code = *function.code;
  if (code.text.empty()) {
    const auto text = files_.text_of(*function.file);
    code.text = text->substr(std::min<std::size_t>(function.offset, text->size()), function.length);
    code.tree = parse_function(code.text);
  }
  return code;
}

void Interpreter::refuse_keyword(Module& provider, const std::string& callee, Symbol keyword) {
  if (is_forgiven(provider.name, *keyword)) return;
  raise_miss({.kind = Kinds::keyword,
              .module = provider.name,
              .name = std::string(*keyword),
              .provider = &provider,
              .is_forwarded = true},
             "TypeError", fmt::format("{}() got an unexpected keyword argument '{}'", callee, *keyword));
}

bool Interpreter::accepts_keywords(Function& function, const Arguments& arguments) {
  for (const auto& keyword : arguments.keywords) {
    const Parsed& tree = code_of(function).tree;
    if (!tree || tree->has_wide_names || keyword.name->starts_with('_')) continue;
    bool is_taken = false;
    for (const Node& parameter : (*tree->root)[2])
      is_taken = is_taken || takes_keyword(parameter, *keyword.name) || parameter.text == *keyword.name;
    if (is_taken) continue;
    const bool is_qualified = function.owner != nullptr && python_minor_ >= 10;
    refuse_keyword(
        *function.module,
        (is_qualified ? std::string(*function.owner->name) + "." : "") + std::string(*function.name),
        keyword.name);
    return false;
  }
  return true;
}

// Most calls at import time only build objects that we know nothing of. Not evaluating one is always safe.
bool Interpreter::is_worth_calling(const Function& function, const Arguments& arguments) {
  constexpr int most_idle_calls = 3;
  constexpr int most_own_idle_calls = 20;
  constexpr int deepest_unsure_calls = 3;
  const FunctionCode* code = function.code;
  if (frame_->call_depth >= deepest_calls || (code != nullptr && code->active_calls > 1)) return false;
  if (function.module->is_own()) return code == nullptr || code->idle_calls < most_own_idle_calls;
  const Value self = arguments[0];
  const bool is_instance =
      self.is(Kind::module) && self.as<Module>().location.kind == Location::Kind::missing;
  // These decide which names a module has, however little the last calls did.
  const bool is_decisive = frame_->host == &process_ || (frame_->is_settling && frame_->call_depth == 0) ||
                           *function.name == (is_instance ? "__init__" : "__getattr__");
  if (function.is_async || is_decisive) return !function.is_async;
  const bool gets_module =
      any_argument(arguments, [](const Value& value) { return value.is(Kind::module); }) && !is_instance;
  if (code != nullptr && code->idle_calls >= (gets_module ? most_own_idle_calls : most_idle_calls))
    return false;
  if (frame_->is_settling || any_argument(arguments, leads_to_module)) return true;
  return function.module->place != Module::Place::standard_library &&
         (!is_unsure() || frame_->call_depth < deepest_unsure_calls);
}

Value Interpreter::call_function(Function& function, const Arguments& arguments) {
  if (!accepts_keywords(function, arguments)) return {};
  if (!is_worth_calling(function, arguments)) return call_unknown(arguments);
  FunctionCode& code = code_of(function);
  if (!code.tree || (code.tree->has_yield && !function.module->is_own())) return call_unknown(arguments);
  const std::size_t changes_before = changes_;
  const bool is_outermost = frame_->call_depth == 0 && !function.module->is_own();
  const std::size_t limit = last_step_;
  const std::size_t own_limit =
      is_outermost ? std::min(limit, steps_ + (*function.name == "__init__" ? most_constructor_steps
                                                                            : most_call_steps))
                   : limit;
  last_step_ = own_limit;
  const Value result = run_function(function, arguments);
  // The modules that it imported have moved the limit on by their own steps.
  last_step_ = limit == SIZE_MAX ? limit : limit + (last_step_ - own_limit);
  const bool is_idle = changes_ == changes_before && result.kind <= Kind::none && result.about == 0;
  code.idle_calls = is_idle ? code.idle_calls + 1 : 0;
  if (!has_given_up() || !is_outermost) return function.is_async || code.tree->has_yield ? Value{} : result;
  pending_ = nullptr;
  code.idle_calls = INT_MAX / 2;
  open_module(*frame_->host);
  return call_unknown(arguments);
}

void Interpreter::bind_parameters(const Function& function, const Node& parameters,
                                  const Arguments& arguments, Container& names) {
  std::vector<Arguments::Keyword> keywords = arguments.keywords;
  std::size_t next = 0;
  std::size_t next_default = 0;
  for (const Node& parameter : parameters) {
    const bool is_positional = !parameter.has(Flag::keyword_only);
    const bool may_be_passed =
        arguments.has_more_keywords || (is_positional && arguments.has_more_positional);
    Value value;
    if (!parameter[1].is(Syntax::empty) && next_default < function.defaults.size())
      value = function.defaults[next_default++];
    const auto keyword = std::ranges::find_if(
        keywords, [&](const auto& each) { return takes_keyword(parameter, *each.name); });
    if (parameter.has(Flag::variadic)) {
      value = heap_.container(is_positional ? Shape::tuple : Shape::dict);
      auto& rest = value.as<Container>();
      for (; is_positional && next < arguments.positional.size(); ++next)
        heap_.put(rest, arguments.positional[next].with_certainty(true));
      for (std::size_t i = 0; !is_positional && i < keywords.size(); ++i)
        heap_.put(rest, Value::text(keywords[i].name), keywords[i].value);
      rest.is_open = is_positional ? arguments.has_more_positional : arguments.has_more_keywords;
    } else if (is_positional && next < arguments.positional.size()) {
      value = arguments.positional[next++];
    } else if (keyword != keywords.end()) {
      value = keyword->value;
      keywords.erase(keyword);
    } else if (may_be_passed) {
      value = {};
    }
    heap_.put(names, Value::text(symbol_of(parameter)), value);
  }
}

Value Interpreter::run_function(Function& function, const Arguments& arguments) {
  FunctionCode& code = *function.code;
  const Node& definition = *code.tree->root;
  auto scope = std::make_unique<Scope>(Scope{.outer = function.closure});
  bind_parameters(function, definition[2], arguments, scope->names);
  Activation frame{.module = function.module,
                   .host = frame_->host,
                   .file = function.file,
                   .text = code.text,
                   .text_offset = function.offset,
                   .function = &function,
                   .scope = scope.get(),
                   .caller = frame_,
                   .call_depth = frame_->call_depth + 1,
                   .inherits_doubt = is_unsure() || code.tree->has_yield,
                   .inherits_condition = is_conditional() || (arguments.is_for_effect &&
                                                              (function.is_async || code.tree->has_yield)),
                   .version_guards = frame_->all_guards(),
                   .is_settling = frame_->is_settling,
                   .decided_by = frame_->decided_by};
  code.was_called = true;
  const Scoped active(code.active_calls, code.active_calls + 1);
  const Scoped current(frame_, &frame);
  const Flow flow = run_block(definition[4]);
  release(std::move(scope));
  if (pending_ != nullptr && frame.may_have_left) swallow();
  if (pending_ != nullptr) pending_ = with_step(pending_, frame);
  if (flow != Flow::next) return frame.result.value_or(Value{});
  return frame.result ? heap_.join(*frame.result, Value::none()) : Value::none();
}

}  // namespace tensordoctor::python
