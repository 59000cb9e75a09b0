#pragma once

#include <vector>

#include "probes/imports/evaluator/value.hpp"

namespace tensordoctor::python {

struct Module;
struct SourceFile;

enum class Shape : std::uint8_t { list, tuple, set, dict };

// Only a dict uses `value`.
struct Item {
  Value key;
  Value value;
};

// A list, tuple, set or dict, or a module's or a scope's names, as far as they are known.
class Container {
 public:
  // A global that holds this, through which that file's functions may change it.
  struct Home {
    SourceFile* file;
    Symbol name;
  };

  Container() = default;
  explicit Container(Shape own) : shape(own) {}

  Shape shape = Shape::dict;
  bool is_open = false;       // it may hold more
  bool is_unordered = false;  // its items are known, but not their places
  bool is_frozen = false;     // a frozenset
  bool has_escaped = false;   // code that we did not evaluate has it
  Module* module = nullptr;   // whose names these are
  std::vector<Home> unread_homes;

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] std::vector<Item>& items() { return items_; }
  [[nodiscard]] bool is_sequence() const { return shape == Shape::list || shape == Shape::tuple; }
  [[nodiscard]] bool has_no_order() const {
    return (is_unordered || shape == Shape::set) && items_.size() > 1;
  }
  // Every item is known, and is there for certain.
  [[nodiscard]] bool is_exact() const;
  // Some key can equal a value that is not the very same: a tuple, say, or a prefix.
  [[nodiscard]] bool has_loose_keys() const { return has_loose_keys_; }

  // In a set or a dict: the item with the very same key.
  [[nodiscard]] Item* find(const Value& key);
  [[nodiscard]] Item* find(Symbol name) { return find(Value::text(name)); }
  void add(const Item& item);
  void erase(const Item* item);

 private:
  [[nodiscard]] std::size_t slot_of(const Value& key) const;
  void rebuild_index();

  bool has_loose_keys_ = false;
  std::vector<Item> items_;
  std::vector<std::uint32_t> index_;  // open addressing: an item's number, from 1
};

}  // namespace tensordoctor::python
