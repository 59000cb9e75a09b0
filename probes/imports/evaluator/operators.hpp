#pragma once

#include "probes/imports/evaluator/heap.hpp"

// Python's operators on what is known. Where Python would raise, the result is unknown.
namespace tensordoctor::python {

inline Value value_of(Truth truth) {
  return truth == Truth::unknown ? Value{} : Value::boolean(truth == Truth::yes);
}

// `sign` is as written: "<", "==", "is", "in" and so on.
Truth compare(Heap& heap, std::string_view sign, const Value& left, const Value& right);

Value apply_binary(Heap& heap, std::string_view sign, const Value& left, const Value& right);

Value item_of(Heap& heap, const Value& whole, const Value& index);

// A bound that the source leaves out is None.
Value slice_of(Heap& heap, const Value& whole, const Value& start, const Value& stop);

// A list of the items of each item.
Value flatten(Heap& heap, const Value& lists);

// What str() gives.
Value text_of(Heap& heap, const Value& value);

// Joins texts, of which the first that is not wholly known ends what is known.
class TextBuilder {
 public:
  void add(std::string_view text) {
    if (is_whole_) text_ += text;
  }
  void add(const Value& text);
  Value finish(Heap& heap) const {
    return heap.text(text_, is_whole_ ? Kind::text : Kind::prefix).derived_from(about_);
  }

 private:
  std::string text_;
  bool is_whole_ = true;
  About about_ = 0;
};

}  // namespace tensordoctor::python
