#include "probes/imports/syntax/parser.hpp"

namespace tensordoctor::python {
namespace {

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

int bracket_step(std::string_view text) {
  if (text == "(" || text == "[" || text == "{") return 1;
  return text == ")" || text == "]" || text == "}" ? -1 : 0;
}

}  // namespace

Node* Parser::module() {
  Builder statements = begin(Syntax::group);
  while (!at(Type::end)) statement(statements);
  return statements.node;
}

void Parser::statement(Builder& block) {
  if (Node* compound = compound_statement()) return block.add(compound);
  simple_statements(block);
}

void Parser::simple_statements(Builder& block) {
  do {
    block.add(simple_statement());
  } while (accept(";") && !at(Type::newline));
  expect(Type::newline);
}

Node* Parser::block() {
  const Nesting nesting(*this);
  Builder statements = begin(Syntax::group);
  expect(":");
  if (!accept(Type::newline)) {
    simple_statements(statements);
    return statements.node;
  }
  expect(Type::indent);
  while (!accept(Type::dedent)) statement(statements);
  return statements.node;
}

Node* Parser::else_block(std::string_view keyword) {
  return accept(keyword) ? block() : make(Syntax::group, token_.text);
}

// Null if the statement is a simple one.
Node* Parser::compound_statement() {
  if (at(Type::name)) {
    if (at("match") && line_opens_block()) return match_statement();
    if (!at("async")) return nullptr;
    const std::string_view next = peek().text;
    if (next == "def") return definition();
    if (next != "for" && next != "with") return nullptr;
    advance();
  }
  if (at("def") || at("class") || at("@")) return definition();
  if (at("if")) return if_statement();
  if (at("for")) return for_statement();
  if (at("try")) return try_statement();
  if (at("with")) return with_statement();
  if (!at("while")) return nullptr;
  const std::string_view keyword = advance();
  return make(Syntax::while_, keyword, {element(), block(), else_block("else")});
}

// A loop, so that a long chain of `elif` takes no stack.
Node* Parser::if_statement() {
  Node* first = nullptr;
  Node* otherwise = nullptr;
  do {
    const std::string_view keyword = advance();
    Node* rest = make(Syntax::group, keyword);
    Node* branch = make(Syntax::if_, keyword, {element(), block(), rest});
    if (otherwise == nullptr) first = branch;
    if (otherwise != nullptr) otherwise->first = branch;
    otherwise = rest;
  } while (at("elif"));
  otherwise->first = else_block("else")->first;
  return first;
}

Node* Parser::for_statement() {
  const std::string_view keyword = advance();
  Node* variables = targets();
  expect("in");
  return make(Syntax::for_, keyword, {variables, expressions(), block(), else_block("else")});
}

Node* Parser::try_statement() {
  const std::string_view keyword = advance();
  Node* body = block();
  Builder handlers = begin(Syntax::group);
  while (at("except")) {
    const std::string_view except = advance();
    accept("*");
    handlers.add(make(Syntax::handler, except,
                      {at(":") ? nothing() : expressions(), accept("as") ? name() : nothing(), block()}));
  }
  if (handlers.last == nullptr && !at("finally")) fail();
  return make(Syntax::try_, keyword, {body, handlers.node, else_block("else"), else_block("finally")});
}

bool Parser::line_opens_block() const {
  Tokenizer ahead = tokens_;
  std::string_view last;
  for (Token token = ahead.next(); token.type != Type::newline && token.type != Type::end;
       token = ahead.next())
    last = token.text;
  return last == ":";
}

// As opposed to brackets around the start of the first item.
bool Parser::brackets_hold_with_items() const {
  Tokenizer ahead = tokens_;
  for (int brackets = 1; brackets > 0;) {
    const Token token = ahead.next();
    if (token.type == Type::end || (brackets == 1 && (token.text == "for" || token.text == "yield")))
      return false;
    brackets += bracket_step(token.text);
  }
  return ahead.next().text == ":";
}

Node* Parser::with_statement() {
  const std::string_view keyword = advance();
  const bool has_brackets = at("(") && brackets_hold_with_items() && accept("(");
  Builder items = begin(Syntax::group);
  do {
    const std::string_view start = token_.text;
    items.add(make(Syntax::with_item, start, {element(), accept("as") ? target() : nothing()}));
  } while (accept(",") && !at(")"));
  if (has_brackets) expect(")");
  return make(Syntax::with, keyword, {items.node, block()});
}

Node* Parser::match_statement() {
  Builder match{make(Syntax::match, advance())};
  match.add(expressions());
  expect(":");
  expect(Type::newline);
  expect(Type::indent);
  while (!accept(Type::dedent)) {
    const std::string_view keyword = expect("case");
    in_pattern_ = true;
    Node* pattern = expressions();
    in_pattern_ = false;
    match.add(make(Syntax::case_, keyword, {pattern, accept("if") ? element() : nothing(), block()}));
  }
  return match.node;
}

Node* Parser::definition() {
  Builder decorators = begin(Syntax::group);
  while (accept("@")) {
    decorators.add(element());
    expect(Type::newline);
  }
  if (!at("class")) return function(decorators.node, accept("async") ? Flag::async : Flag::none, false);
  const std::string_view keyword = advance();
  Node* title = name();
  skip_type_parameters();
  Builder bases = begin(Syntax::group);
  if (accept("(")) arguments(bases);
  return make(Syntax::class_, keyword, {title, decorators.node, bases.node, block()});
}

// Python evaluates their bounds only on demand.
void Parser::skip_type_parameters() {
  if (!accept("[")) return;
  for (int brackets = 1; brackets > 0; brackets += bracket_step(advance())) {
    if (at(Type::end)) fail();
  }
}

Node* Parser::function(Node* decorators, Flag flags, bool with_body) {
  const std::string_view keyword = expect("def");
  Node* title = name();
  skip_type_parameters();
  expect("(");
  Node* signature = parameters(")");
  advance();
  Node* returns = accept("->") ? expression() : nothing();
  if (decorators == nullptr) decorators = make(Syntax::group, keyword);
  if (with_body) return make(Syntax::function, keyword, {title, decorators, signature, returns, block()});
  if (!at(":")) fail();
  const std::string_view body = tokens_.skip_body();
  tree_.skipped.push_back({title->text, body});
  advance();
  Node* node =
      make(Syntax::function, spanning(keyword, body), {title, decorators, signature, returns, nothing()});
  node->flags = flags;
  return node;
}

// Stops at the closer.
Node* Parser::parameters(std::string_view closer) {
  Builder list = begin(Syntax::group);
  std::vector<Node*> so_far;
  for (Flag kind = Flag::none; !at(closer);) {
    Flag own = kind;
    if (accept("/")) {
      for (Node* earlier : so_far) earlier->flags = Flag::positional_only;
    } else if (accept("**")) {
      own = Flag::variadic | Flag::keyword_only;
    } else if (accept("*")) {
      own = Flag::variadic;
      kind = Flag::keyword_only;
    }
    if (at(Type::name)) {
      const std::string_view title = advance();
      Node* parameter = make(
          Syntax::parameter, title,
          {closer != ":" && accept(":") ? element() : nothing(), accept("=") ? expression() : nothing()});
      parameter->flags = own;
      list.add(so_far.emplace_back(parameter));
    }
    if (!at(closer)) expect(",");
  }
  return list.node;
}

Node* Parser::simple_statement() {
  if (at(Type::keyword)) {
    if (Node* statement = keyword_statement()) return statement;
  } else if (at("lazy") && (peek().text == "import" || peek().text == "from")) {
    advance();
    Node* statement = import_statement();
    statement->flags = Flag::lazy;
    return statement;
  } else if (at("type") && peek().type == Type::name) {
    const std::string_view keyword = advance();
    Node* statement = make(Syntax::type_alias, keyword, {name()});
    skip_type_parameters();
    expect("=");
    expression();
    return statement;
  }
  return expression_statement();
}

// Null if the keyword starts an expression.
Node* Parser::keyword_statement() {
  const std::string_view keyword = token_.text;
  if (at("import") || at("from")) return import_statement();
  if (accept("pass")) return make(Syntax::pass, keyword);
  if (accept("break")) return make(Syntax::break_, keyword);
  if (accept("continue")) return make(Syntax::continue_, keyword);
  if (accept("return"))
    return make(Syntax::return_, keyword, {starts_expression() ? expressions() : nothing()});
  if (accept("del")) {
    Builder statement{make(Syntax::delete_, keyword)};
    do {
      statement.add(target());
    } while (accept(",") && starts_expression());
    return statement.node;
  }
  if (accept("assert"))
    return make(Syntax::assert_, keyword, {expression(), accept(",") ? expression() : nothing()});
  if (accept("raise"))
    return make(Syntax::raise, keyword,
                {starts_expression() ? expression() : nothing(), accept("from") ? expression() : nothing()});
  if (!accept("global") && !accept("nonlocal")) return nullptr;
  Builder names{make(keyword == "global" ? Syntax::global : Syntax::nonlocal, keyword)};
  do {
    names.add(name());
  } while (accept(","));
  return names.node;
}

Node* Parser::expression_statement() {
  const std::string_view start = token_.text;
  Node* left = expressions();
  if (accept(":"))
    return make(Syntax::annotated, start, {left, expression(), accept("=") ? expressions() : nothing()});
  if (at(Type::symbol) && token_.text.size() > 1 && token_.text.ends_with('=')) {
    const std::string_view sign = advance();
    return make(Syntax::augmented, sign.substr(0, sign.size() - 1), {left, expressions()});
  }
  if (!at("=")) return make(Syntax::expression, start, {left});
  Builder statement{make(Syntax::assign, start)};
  for (; accept("="); left = expressions()) statement.add(left);
  left->next = std::exchange(statement.node->first, left);
  return statement.node;
}

// It may hold blanks, as in "a . b".
std::string_view Parser::dotted_name() {
  const std::string_view first = expect(Type::name);
  std::string_view last = first;
  while (accept(".")) last = expect(Type::name);
  return spanning(first, last);
}

Node* Parser::alias() {
  const std::string_view imported = at("*") ? advance() : dotted_name();
  return make(Syntax::alias, imported, {accept("as") ? name() : nothing()});
}

Node* Parser::import_statement() {
  Builder statement = begin(Syntax::import);
  if (accept("from")) {
    const std::string_view first = token_.text;
    std::string_view last;
    while (at(".") || at("...")) last = advance();
    if (last.empty() || !at("import")) last = dotted_name();
    *statement.node = {.kind = Syntax::import_from, .text = spanning(first, last)};
  }
  expect("import");
  const bool has_brackets = accept("(");
  do {
    statement.add(alias());
  } while (accept(",") && !at(")"));
  if (has_brackets) expect(")");
  return statement.node;
}

}  // namespace tensordoctor::python
