#pragma once

#include <initializer_list>
#include <utility>

#include "probes/imports/limits.hpp"
#include "probes/imports/syntax/tokenizer.hpp"

namespace tensordoctor::python {

// Recursive descent over the union of the grammars of Python 3.6 to 3.15. It accepts some text that Python
// refuses. Other code uses parse.hpp.
class Parser {
 public:
  Parser(std::string_view text, Tree& tree, int depth = 0, int open_brackets = 0)
      : tokens_(text, tree, open_brackets), tree_(tree), depth_(depth), token_(tokens_.next()) {}

  Node* module();
  Node* function(Node* decorators, Flag flags, bool with_body);

 private:
  using Type = Token::Type;

  // A node that is still getting children.
  struct Builder {
    Node* node;
    Node* last = nullptr;
    void add(Node* child) {
      (last == nullptr ? node->first : last->next) = child;
      last = child;
    }
  };

  class Nesting {
   public:
    explicit Nesting(Parser& parser) : depth_(parser.depth_) {
      if (++depth_ > deepest_syntax) parser.fail();
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

   private:
    int& depth_;
  };

  [[noreturn]] void fail() const { throw BadSyntax{token_.text.data()}; }
  std::string_view advance() { return std::exchange(token_, tokens_.next()).text; }
  [[nodiscard, gnu::always_inline]] bool at(std::string_view text) const { return spells(token_.text, text); }
  [[nodiscard]] bool at(Type type) const { return token_.type == type; }
  [[gnu::always_inline]] bool accept(auto wanted) {
    if (!at(wanted)) return false;
    advance();
    return true;
  }
  [[gnu::always_inline]] std::string_view expect(auto wanted) {
    if (!at(wanted)) fail();
    return advance();
  }
  [[nodiscard]] Token peek() const { return Tokenizer(tokens_).next(); }
  Node* make(Syntax kind, std::string_view text, std::initializer_list<Node*> children = {});
  Node* nothing() { return make(Syntax::empty, token_.text); }
  Builder begin(Syntax kind) { return {make(kind, token_.text)}; }
  Node* name() { return make(Syntax::name, expect(Type::name)); }

  // In parse_statements.cpp.
  void statement(Builder& block);
  void simple_statements(Builder& block);
  Node* compound_statement();
  Node* simple_statement();
  Node* keyword_statement();
  Node* expression_statement();
  Node* block();
  Node* else_block(std::string_view keyword);
  Node* if_statement();
  Node* for_statement();
  Node* try_statement();
  Node* with_statement();
  Node* match_statement();
  Node* definition();
  Node* import_statement();
  Node* alias();
  std::string_view dotted_name();
  void skip_type_parameters();
  [[nodiscard]] bool line_opens_block() const;
  [[nodiscard]] bool brackets_hold_with_items() const;
  Node* parameters(std::string_view closer);

  // In parse_expressions.cpp.
  [[nodiscard]] bool starts_expression() const;
  Node* expressions();
  Node* targets();
  Node* listed(Node* (Parser::*item)());
  Node* element();
  Node* target();
  Node* expression();
  Node* joined(Syntax kind, std::string_view keyword, Node* (Parser::*term)());
  Node* disjunction();
  Node* conjunction();
  Node* inversion();
  Node* comparison();
  Node* binary(int lowest);
  Node* factor();
  Node* primary();
  Node* atom();
  Node* display(Syntax kind, std::string_view closer);
  Node* dict_element();
  Node* comprehension(std::string_view bracket, Node* first);
  void arguments(Builder& call);
  Node* slice();

  // In parse_strings.cpp.
  Node* strings();
  void add_formatted(Builder& string, std::string_view text, Flag flags);

  Tokenizer tokens_;
  Tree& tree_;
  int depth_;
  Token token_;
  bool in_pattern_ = false;
};

}  // namespace tensordoctor::python
