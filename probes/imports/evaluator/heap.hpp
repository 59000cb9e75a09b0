#pragma once

#include <deque>
#include <functional>
#include <tuple>

#include "base/truth.hpp"
#include "probes/imports/evaluator/objects.hpp"

namespace tensordoctor::python {

// Owns every object of one simulation, and keeps what is known of containers true as they change.
class Heap {
 public:
  // Says whether a value of the kind `exported` or `member` may be this name.
  using NameTest = std::function<bool(const Value& wildcard, Symbol name)>;

  Heap(SourceFiles& files, NameTest may_be_name) : files_(files), may_be_name_(std::move(may_be_name)) {}

  Symbol intern(std::string_view text);
  // A long text is known only by its start.
  Value text(std::string_view text, Kind kind = Kind::text);

  template <typename T>
  T& make(T object) {
    bytes_ += sizeof(T);
    return std::get<std::deque<T>>(objects_).emplace_back(std::move(object));
  }
  Value container(Shape shape, std::initializer_list<Value> items = {});
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  About about(Subject subject);
  [[nodiscard]] const Subject& subject(About about) const { return subjects_.at(about - 1); }

  // Null unless it is a container. First reads what the functions around it might do to it.
  Container* contents(const Value& value);

  // Code that we do not evaluate may now change it, and whatever it holds.
  void escape(const Value& value, int depth = 0);
  // What a name holds if it may hold either.
  Value join(const Value& first, const Value& second);
  // Forgets a namespace's constants, which unknown names may have replaced.
  static void open_names(Container& names);
  // What a loop over it may meet besides its known items. Nothing if it has no others.
  static std::optional<Value> unseen_item(const Container* container);

  // Adds an item, or replaces a dict's. `key.is_sure` says whether that happens for certain.
  void put(Container& target, Value key, const Value& value = {});
  void put_all(Container& target, const Value& source, bool is_sure);

  Truth holds(const Value& whole, const Value& part);
  Truth equals(const Value& left, const Value& right, int depth = 0);
  Truth truth_of(const Value& value);

 private:
  static void forget_constants(Container& names);
  Value join_entries(const Value& first, const Value& second);
  Truth equal_containers(Container& left, Container& right, int depth);
  Truth equal_texts(const Value& text, const Value& other);

  SourceFiles& files_;
  NameTest may_be_name_;
  std::size_t bytes_ = 0;
  std::deque<std::string> text_blocks_;
  std::deque<std::string_view> symbols_;
  std::vector<std::pair<std::size_t, Symbol>> symbol_slots_{1024};  // open addressing, with each hash
  std::vector<Subject> subjects_;
  std::map<std::tuple<Subject::Kind, std::string, const Miss*>, About> abouts_;
  std::tuple<std::deque<Container>, std::deque<Module>, std::deque<Function>, std::deque<FunctionCode>,
             std::deque<Class>, std::deque<Decorated>, std::deque<Method>, std::deque<Model>,
             std::deque<Step>, std::deque<Miss>, std::deque<Raised>>
      objects_;
};

}  // namespace tensordoctor::python
