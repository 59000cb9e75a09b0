#pragma once

#include <initializer_list>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace tensordoctor {

struct Position {
  int line = 0;  // from 1; 0 in a pack
  int column = 0;
};

// A fault in a file, thrown where it is found and given its file name further up.
struct SourceError : std::runtime_error {
  Position position;
  std::size_t length;
  std::string hint;

  SourceError(Position where, std::size_t width, const std::string& message, std::string advice = "")
      : std::runtime_error(message), position(where), length(width), hint(std::move(advice)) {}
};

// A YAML, TOML or JSON value. Every scalar is text, so 3.10 stays 3.10.
struct Node {
  enum class Kind { scalar, list, map };

  Kind kind = Kind::scalar;
  std::string scalar;
  std::vector<Node> children;
  std::string key;  // as an entry of a map
  Position position;
  Position key_position;

  [[nodiscard]] const Node* find(std::string_view name) const;

  // For other tools' files, where much is optional: an empty scalar unless this is a map with that key.
  [[nodiscard]] const Node& operator[](std::string_view name) const;

  // These throw SourceError where the shape is not as asked.
  [[nodiscard]] const Node& at(std::string_view name) const;
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] std::string text_at(std::string_view name) const;  // empty if the key is not there
  [[nodiscard]] const std::vector<Node>& entries() const;
  [[nodiscard]] const std::vector<Node>& items() const;
  [[nodiscard]] const std::vector<Node>& items_at(std::string_view name) const;
  [[nodiscard]] std::vector<const Node*> one_or_more() const;
  [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> choices) const;
  void allow_keys(std::initializer_list<std::string_view> names) const;

  [[noreturn]] void reject(const std::string& message, const std::string& hint = "") const;
};

// "Did you mean 'x'?", or nothing.
std::string suggestion(std::string_view word, const Strings& candidates);

// Assembles a Node from a parser's events.
class NodeBuilder {
 public:
  void open(Node::Kind kind, Position position);
  void close();
  void scalar(std::string text, Position position);
  Node take() { return std::move(root_); }

 private:
  struct Level {
    Node node;
    bool has_key = false;
    std::string key;
    Position key_position;
    std::set<std::string> keys;
  };
  void add(Node node);

  std::vector<Level> open_;
  Node root_;
};

}  // namespace tensordoctor
