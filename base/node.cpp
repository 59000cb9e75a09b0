#include "base/node.hpp"

namespace tensordoctor {
namespace {

std::string subject_of(const Node& node) { return node.key.empty() ? "this" : "'" + node.key + "'"; }

}  // namespace

const Node* Node::find(std::string_view name) const {
  for (const auto& entry : entries()) {
    if (entry.key == name) return &entry;
  }
  return nullptr;
}

const Node& Node::operator[](std::string_view name) const {
  static const Node nothing;
  const Node* entry = kind == Kind::map ? find(name) : nullptr;
  return entry == nullptr ? nothing : *entry;
}

const Node& Node::at(std::string_view name) const {
  const Node* entry = find(name);
  if (entry == nullptr) reject("'" + std::string(name) + "' is missing");
  return *entry;
}

const std::string& Node::text() const {
  if (kind != Kind::scalar) {
    reject(subject_of(*this) + " must be text",
           "Put it in quotes if it starts with { or [, or holds a colon and a space.");
  }
  if (trim(scalar).empty()) reject(subject_of(*this) + " is empty");
  return scalar;
}

std::string Node::text_at(std::string_view name) const {
  const Node* entry = find(name);
  return entry == nullptr ? "" : std::string(trim(entry->text()));
}

const std::vector<Node>& Node::entries() const {
  if (kind != Kind::map) reject(subject_of(*this) + " must be a mapping of keys to values");
  return children;
}

const std::vector<Node>& Node::items() const {
  if (kind != Kind::list)
    reject(subject_of(*this) + " must be a list", "Start each item on its own line with '- '.");
  return children;
}

const std::vector<Node>& Node::items_at(std::string_view name) const {
  static const std::vector<Node> none;
  const Node* entry = find(name);
  return entry == nullptr ? none : entry->items();
}

std::vector<const Node*> Node::one_or_more() const {
  if (kind != Kind::list) return {this};
  std::vector<const Node*> nodes;
  nodes.reserve(children.size());
  for (const auto& child : children) nodes.push_back(&child);
  return nodes;
}

std::size_t Node::choice(std::initializer_list<std::string_view> choices) const {
  const auto* found = std::find(choices.begin(), choices.end(), text());
  if (found == choices.end()) {
    reject(subject_of(*this) + " cannot be '" + scalar + "'",
           "It is one of: " + join(Strings(choices.begin(), choices.end()), ", ") + ".");
  }
  return static_cast<std::size_t>(found - choices.begin());
}

void Node::allow_keys(std::initializer_list<std::string_view> names) const {
  for (const auto& entry : entries()) {
    if (has(names, entry.key)) continue;
    const Strings known(names.begin(), names.end());
    const std::string hint = suggestion(entry.key, known);
    throw SourceError(entry.key_position, entry.key.size(), "unknown key '" + entry.key + "'",
                      hint.empty() ? "The keys here are: " + join(known, ", ") + "." : hint);
  }
}

void Node::reject(const std::string& message, const std::string& hint) const {
  if (kind == Kind::scalar && scalar.empty() && !key.empty())
    throw SourceError(key_position, key.size(), message, hint);
  throw SourceError(position, scalar.size(), message, hint);
}

std::string suggestion(std::string_view word, const Strings& candidates) {
  const auto nearest = nearest_word(word, candidates);
  return nearest ? "Did you mean '" + *nearest + "'?" : "";
}

void NodeBuilder::open(Node::Kind kind, Position position) {
  constexpr std::size_t deepest = 32;
  if (open_.size() == deepest)
    throw SourceError(position, 1, "nested more than " + std::to_string(deepest) + " levels deep");
  open_.push_back({.node = {.kind = kind, .position = position}});
}

void NodeBuilder::close() {
  Node node = std::move(open_.back().node);
  open_.pop_back();
  add(std::move(node));
}

void NodeBuilder::scalar(std::string text, Position position) {
  add({.scalar = std::move(text), .position = position});
}

void NodeBuilder::add(Node node) {
  if (open_.empty()) {
    root_ = std::move(node);
    return;
  }
  Level& parent = open_.back();
  if (parent.node.kind == Node::Kind::map && !parent.has_key) {
    if (node.kind != Node::Kind::scalar)
      node.reject("a key must be text", "Put a value that starts with { in quotes.");
    if (!parent.keys.insert(node.scalar).second) node.reject("'" + node.scalar + "' is given twice");
    parent.key = std::move(node.scalar);
    parent.key_position = node.position;
    parent.has_key = true;
    return;
  }
  if (parent.has_key) {
    node.key = std::move(parent.key);
    node.key_position = parent.key_position;
    parent.has_key = false;
  }
  parent.node.children.push_back(std::move(node));
}

}  // namespace tensordoctor
