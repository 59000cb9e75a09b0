#include "probes/imports/syntax/parser.hpp"

namespace tensordoctor::python {
namespace {

// 0 for what is no binary operator.
int precedence_of(const Token& token) {
  const std::string_view text = token.text;
  if (token.type != Token::Type::symbol || text.ends_with('=')) return 0;
  switch (text[0]) {
    case '|':
      return 1;
    case '^':
      return 2;
    case '&':
      return 3;
    case '<':
    case '>':
      return text.size() == 2 ? 4 : 0;
    case '+':
    case '-':
      return text.size() == 1 ? 5 : 0;
    case '*':
      return text.size() == 1 ? 6 : 0;
    case '/':
    case '%':
    case '@':
      return 6;
    default:
      return 0;
  }
}

bool starts_operand(const Token& token) {
  const std::string_view text = token.text;
  if (token.type == Token::Type::keyword) return text == "None" || text == "True" || text == "False";
  if (token.type == Token::Type::symbol) return text == "(" || text == "[" || text == "{" || text == "...";
  return token.type == Token::Type::name || token.type == Token::Type::number ||
         token.type == Token::Type::string;
}

}  // namespace

bool Parser::starts_expression() const {
  return starts_operand(token_) || at("-") || at("+") || at("~") || at("*") || at("not") || at("lambda") ||
         at("yield");
}

// One item, or a tuple without brackets.
Node* Parser::listed(Node* (Parser::*item)()) {
  const std::string_view start = token_.text;
  Node* first = (this->*item)();
  if (!at(",")) return first;
  Builder tuple{make(Syntax::tuple, start)};
  tuple.add(first);
  while (accept(",") && (starts_expression() || (item == &Parser::slice && at(":"))))
    tuple.add((this->*item)());
  return tuple.node;
}

Node* Parser::expressions() { return listed(&Parser::element); }

Node* Parser::targets() { return listed(&Parser::target); }

Node* Parser::target() {
  if (!at("*")) return binary(1);
  const std::string_view star = advance();
  return make(Syntax::starred, star, {binary(1)});
}

Node* Parser::element() {
  const std::string_view start = token_.text;
  if (accept("*")) return make(Syntax::starred, start, {expression()});
  if (accept("yield")) {
    const Nesting nesting(*this);
    tree_.has_yield = true;
    accept("from");
    return make(Syntax::yield, start, {starts_expression() ? expressions() : nothing()});
  }
  Node* value = expression();
  if (in_pattern_ && accept("as")) return make(Syntax::walrus, start, {name(), value});
  return accept(":=") ? make(Syntax::walrus, start, {value, expression()}) : value;
}

Node* Parser::expression() {
  const Nesting nesting(*this);
  const std::string_view start = token_.text;
  if (in_pattern_) return binary(1);
  if (accept("lambda")) {
    Node* signature = parameters(":");
    advance();
    return make(Syntax::lambda, start, {signature, expression()});
  }
  Node* value = disjunction();
  if (!accept("if")) return value;
  Node* test = disjunction();
  expect("else");
  return make(Syntax::conditional, start, {value, test, expression()});
}

Node* Parser::joined(Syntax kind, std::string_view keyword, Node* (Parser::*term)()) {
  Node* first = (this->*term)();
  if (!at(Type::keyword) || !at(keyword)) return first;
  Builder terms = begin(kind);
  for (terms.add(first); accept(keyword);) terms.add((this->*term)());
  return terms.node;
}

Node* Parser::disjunction() { return joined(Syntax::or_, "or", &Parser::conjunction); }

Node* Parser::conjunction() { return joined(Syntax::and_, "and", &Parser::inversion); }

Node* Parser::inversion() {
  if (!at("not")) return comparison();
  const Nesting nesting(*this);
  const std::string_view keyword = advance();
  return make(Syntax::unary, keyword, {inversion()});
}

Node* Parser::comparison() {
  const auto at_comparison = [&] {
    if (at(Type::keyword)) return at("in") || at("not") || at("is");
    return at("<") || at(">") || at("==") || at("!=") || at("<=") || at(">=");
  };
  Node* left = binary(1);
  if (!at_comparison()) return left;
  Builder chain = begin(Syntax::compare);
  for (chain.add(left); at_comparison();) {
    bool is_negated = accept("not");
    const std::string_view sign = is_negated ? expect("in") : advance();
    is_negated = is_negated || (sign == "is" && accept("not"));
    chain.add(make(Syntax::comparator, sign, {binary(1)}));
    chain.last->flags = is_negated ? Flag::negated : Flag::none;
  }
  return chain.node;
}

Node* Parser::binary(int lowest) {
  Node* left = factor();
  for (int precedence = 0; (precedence = precedence_of(token_)) >= lowest;) {
    const std::string_view sign = advance();
    left = make(Syntax::binary, sign, {left, binary(precedence + 1)});
  }
  return left;
}

Node* Parser::factor() {
  const std::string_view start = token_.text;
  if (accept("-") || accept("+") || accept("~")) {
    const Nesting nesting(*this);
    return make(Syntax::unary, start, {factor()});
  }
  const bool is_awaited = at("await") && starts_operand(peek()) && accept("await");
  Node* base = is_awaited ? make(Syntax::await, start, {primary()}) : primary();
  if (!at("**")) return base;
  const Nesting nesting(*this);
  const std::string_view sign = advance();
  return make(Syntax::binary, sign, {base, factor()});
}

Node* Parser::primary() {
  Node* value = atom();
  while (at(Type::symbol)) {
    const std::string_view start = token_.text;
    if (accept(".")) {
      value = make(Syntax::attribute, expect(Type::name), {value});
    } else if (accept("(")) {
      Builder call{make(Syntax::call, start)};
      call.add(value);
      arguments(call);
      value = call.node;
    } else if (accept("[")) {
      Node* index = listed(&Parser::slice);
      if (index->is(Syntax::starred)) index = make(Syntax::tuple, start, {index});
      value = make(Syntax::subscript, start, {value, index});
      expect("]");
    } else {
      break;
    }
  }
  return value;
}

Node* Parser::atom() {
  if (at(Type::name)) return make(Syntax::name, advance());
  if (at(Type::string)) return strings();
  if (at(Type::number)) return make(Syntax::number, advance());
  if (at("(")) return display(Syntax::tuple, ")");
  if (at("[")) return display(Syntax::list, "]");
  if (at("{")) return display(Syntax::dict, "}");
  if (!starts_operand(token_)) fail();
  return make(Syntax::constant, advance());
}

Node* Parser::dict_element() {
  const std::string_view start = token_.text;
  if (accept("**")) return make(Syntax::double_starred, start, {expression()});
  Node* key = element();
  return accept(":") ? make(Syntax::pair, start, {key, element()}) : key;
}

Node* Parser::display(Syntax kind, std::string_view closer) {
  Builder items{make(kind, advance())};
  if (accept(closer)) return items.node;
  const auto item = [&] { return kind == Syntax::dict ? dict_element() : element(); };
  Node* first = item();
  if (kind == Syntax::tuple && accept(closer)) return first;
  if (at("for") || at("async")) {
    Node* result = comprehension(items.node->text, first);
    expect(closer);
    return result;
  }
  if (kind == Syntax::dict && !first->is(Syntax::pair) && !first->is(Syntax::double_starred))
    items.node->kind = Syntax::set;
  for (items.add(first); accept(",") && !at(closer);) items.add(item());
  expect(closer);
  return items.node;
}

Node* Parser::comprehension(std::string_view bracket, Node* first) {
  Builder result{make(Syntax::comprehension, bracket)};
  for (result.add(first); at("for") || at("async") || at("if");) {
    accept("async");
    const std::string_view keyword = advance();
    if (keyword == "if") {
      result.add(make(Syntax::if_clause, keyword, {disjunction()}));
      continue;
    }
    Node* variables = targets();
    expect("in");
    result.add(make(Syntax::for_clause, keyword, {variables, disjunction()}));
  }
  return result.node;
}

// Takes the closing bracket too.
void Parser::arguments(Builder& call) {
  while (!accept(")")) {
    const std::string_view start = token_.text;
    Node* argument = accept("**") ? make(Syntax::double_starred, start, {expression()}) : element();
    if (argument->is(Syntax::name) && accept("=")) {
      argument = make(Syntax::keyword, argument->text, {element()});
    } else if (at("for") || at("async")) {
      argument = comprehension(call.node->text, argument);
    }
    call.add(argument);
    if (!at(")")) expect(",");
  }
}

Node* Parser::slice() {
  const std::string_view start = token_.text;
  Node* first = at(":") ? nothing() : element();
  if (!accept(":")) return first;
  const auto bound = [&] { return starts_expression() ? expression() : nothing(); };
  return make(Syntax::slice, start, {first, bound(), accept(":") ? bound() : nothing()});
}

}  // namespace tensordoctor::python
