#include "probes/imports/evaluator/operators.hpp"

#include "facts/pep/version.hpp"
#include "probes/host/path.hpp"
#include "probes/imports/limits.hpp"

namespace tensordoctor::python {
namespace {

using Order = std::optional<std::weak_ordering>;

const Container* known_sequence(Heap& heap, const Value& value) {
  const Container* container = heap.contents(value);
  return container != nullptr && container->is_sequence() && !container->is_unordered && container->is_exact()
             ? container
             : nullptr;
}

// Places in a text count characters, and we hold bytes.
bool is_ascii_text(const Value& value) {
  return value.is(Kind::text) &&
         std::ranges::all_of(value.view(), [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

Order order_of_items(const Value& left, const Value& right) {
  if (left.is_number() && right.is_number()) return left.number <=> right.number;
  if (left.is(Kind::text) && right.is(Kind::text)) return left.view() <=> right.view();
  if (!left.is(Kind::version) || !right.is(Kind::version)) return std::nullopt;
  return Version::parse(left.view()) <=> Version::parse(right.view());
}

Order order_of(Heap& heap, const Value& left, const Value& right) {
  const Container* first = known_sequence(heap, left);
  const Container* second = known_sequence(heap, right);
  if (first == nullptr || second == nullptr || first->shape != second->shape)
    return order_of_items(left, right);
  for (std::size_t i = 0; i < std::min(first->items().size(), second->items().size()); ++i) {
    const Order order = order_of_items(first->items()[i].key, second->items()[i].key);
    if (order != std::weak_ordering::equivalent) return order;
  }
  return first->items().size() <=> second->items().size();
}

Truth is_identical(const Value& left, const Value& right) {
  const auto is_vague = [](const Value& value) {
    return value.is(Kind::unknown) || value.is(Kind::decorated) || value.is(Kind::some_module) ||
           value.is(Kind::some_namespace);
  };
  const auto is_unique = [](const Value& value) {
    return value.is(Kind::none) || value.is(Kind::boolean) || value.is(Kind::module) ||
           value.is(Kind::function);
  };
  if (is_vague(left) || is_vague(right) || (!is_unique(left) && !is_unique(right))) return Truth::unknown;
  return truth(left.is_same(right));
}

Value arithmetic(std::string_view sign, std::int64_t left, std::int64_t right) {
  constexpr std::int64_t largest = std::int64_t{1} << 31;
  if (left < -largest || left > largest || right < -largest || right > largest) return {};
  if (sign == "+") return Value::integer(left + right);
  if (sign == "-") return Value::integer(left - right);
  return sign == "*" ? Value::integer(left * right) : Value{};
}

Value percent_format(Heap& heap, std::string_view format, const Value& operand) {
  const Container* tuple = known_sequence(heap, operand);
  const std::vector<Item> values =
      tuple != nullptr && tuple->shape == Shape::tuple ? tuple->items() : std::vector<Item>{{operand, {}}};
  TextBuilder text;
  for (std::size_t next = 0; !format.empty();) {
    text.add(consume_while(format, [](char c) { return c != '%'; }));
    if (format.empty()) break;
    const bool is_plain =
        next < values.size() &&
        (consume(format, "%s") || (values[next].key.is(Kind::integer) && consume(format, "%d")));
    text.add(is_plain ? text_of(heap, values[next++].key) : Value{});
    if (!is_plain) break;
  }
  return text.finish(heap);
}

// One side at least is a container.
Value combine_containers(Heap& heap, std::string_view sign, const Value& left, const Value& right) {
  const Shape shape = (left.is(Kind::container) ? left : right).as<Container>().shape;
  const bool is_sequence = shape == Shape::list || shape == Shape::tuple;
  // An array on the other side makes an array.
  if (sign != (is_sequence ? "+" : "|") || !left.is(Kind::container) || !right.is(Kind::container)) return {};
  const Value result = heap.container(shape);
  result.as<Container>().is_frozen = left.as<Container>().is_frozen;
  heap.put_all(result.as<Container>(), left, true);
  heap.put_all(result.as<Container>(), right, true);
  return result;
}

Value dict_item(Heap& heap, const Value& whole, const Value& key) {
  auto& dict = whole.as<Container>();
  const bool is_named = key.is(Kind::text) || key.is(Kind::container) || key.is_number();
  if (const Item* item = key.is(Kind::text) ? dict.find(key) : nullptr;
      item != nullptr && (item->key.is_sure || !dict.is_open))
    return item->value.with_certainty(item->key.is_sure);
  if (is_named && (dict.has_loose_keys() || !key.is(Kind::text))) {
    for (const auto& item : std::vector(dict.items())) {
      if (item.key.is_sure && heap.equals(item.key, key) == Truth::yes) return item.value;
    }
  }
  // The caller may change whichever it gets.
  if (dict.module == nullptr && heap.holds(whole, key) != Truth::no) {
    for (const auto& item : dict.items()) heap.escape(item.value);
  }
  return {};
}

}  // namespace

void TextBuilder::add(const Value& text) {
  if (about_ == 0) about_ = text.about;
  if (text.is(Kind::text) || text.is(Kind::prefix)) add(text.view());
  is_whole_ = is_whole_ && text.is(Kind::text) && text_.size() <= longest_text;
}

Truth compare(Heap& heap, std::string_view sign, const Value& left, const Value& right) {
  if (sign == "is") return is_identical(left, right);
  if (sign == "in") return heap.holds(right, left);
  if (sign == "==") return heap.equals(left, right);
  if (sign == "!=") return negate(heap.equals(left, right));
  const Order order = order_of(heap, left, right);
  if (!order) return Truth::unknown;
  if (std::is_eq(*order)) return truth(sign.ends_with('='));
  return truth(std::is_lt(*order) == sign.starts_with('<'));
}

Value apply_binary(Heap& heap, std::string_view sign, const Value& left, const Value& right) {
  if (left.is_number() && right.is_number()) return arithmetic(sign, left.number, right.number);
  if (left.is(Kind::text) && sign == "%") return percent_format(heap, left.view(), right);
  if ((left.is(Kind::text) || left.is(Kind::prefix)) && sign == "+") {
    TextBuilder text;
    text.add(left);
    text.add(right);
    return text.finish(heap);
  }
  if (left.is(Kind::path) && sign == "/" && (right.is(Kind::text) || right.is(Kind::path)))
    return heap.text(join_path(left.view(), right.view()), Kind::path);
  return left.is(Kind::container) || right.is(Kind::container) ? combine_containers(heap, sign, left, right)
                                                               : Value{};
}

Value item_of(Heap& heap, const Value& whole, const Value& index) {
  const Value groups = whole.is(Kind::match) ? Value::of(Kind::container, &whole.as<Container>()) : whole;
  const Container* container = heap.contents(groups);
  if (container != nullptr && container->shape == Shape::dict) return dict_item(heap, whole, index);
  const bool is_sequence = known_sequence(heap, groups) != nullptr;
  if (index.is_number() && (is_sequence || is_ascii_text(whole))) {
    const auto size =
        static_cast<std::int64_t>(is_sequence ? container->items().size() : whole.view().size());
    if (index.number < -size || index.number >= size) return {};
    const auto place = static_cast<std::size_t>(index.number < 0 ? index.number + size : index.number);
    return is_sequence ? container->items()[place].key : heap.text(whole.view().substr(place, 1));
  }
  for (std::size_t i = 0; container != nullptr && i < container->items().size(); ++i)
    heap.escape(container->items()[i].key);
  return {};
}

Value slice_of(Heap& heap, const Value& whole, const Value& start, const Value& stop) {
  const Container* sequence = known_sequence(heap, whole);
  const auto is_bound = [](const Value& bound) { return bound.is_number() || bound.is(Kind::none); };
  if ((sequence == nullptr && !is_ascii_text(whole)) || !is_bound(start) || !is_bound(stop))
    return item_of(heap, whole, {});
  const auto size =
      static_cast<std::int64_t>(sequence == nullptr ? whole.view().size() : sequence->items().size());
  const auto place = [&](const Value& bound, std::int64_t otherwise) {
    const std::int64_t wanted = bound.number < 0 ? bound.number + size : bound.number;
    return static_cast<std::size_t>(bound.is(Kind::none) ? otherwise
                                                         : std::clamp<std::int64_t>(wanted, 0, size));
  };
  const std::size_t from = place(start, 0);
  const std::size_t to = std::max(from, place(stop, size));
  if (sequence == nullptr) return heap.text(whole.view().substr(from, to - from));
  const Value result = heap.container(sequence->shape);
  for (std::size_t i = from; i < to; ++i) heap.put(result.as<Container>(), sequence->items()[i].key);
  return result;
}

Value flatten(Heap& heap, const Value& lists) {
  const Container* parts = heap.contents(lists);
  if (parts == nullptr) return {};
  const Value result = heap.container(Shape::list);
  auto& all = result.as<Container>();
  for (const auto& part : parts->items()) heap.put_all(all, part.key, part.key.is_sure);
  all.is_open = all.is_open || parts->is_open;
  all.is_unordered = all.is_unordered || parts->has_no_order();
  return result;
}

Value text_of(Heap& heap, const Value& value) {
  Value text = heap.text("", Kind::prefix);
  if (value.is(Kind::text) || value.is(Kind::prefix) || value.is(Kind::exported) || value.is(Kind::member))
    return value;
  if (value.is(Kind::path) || value.is(Kind::version)) text = Value::text(value.symbol());
  if (value.is(Kind::integer)) text = heap.text(std::to_string(value.number));
  if (value.is(Kind::boolean)) text = heap.text(value.number == 0 ? "False" : "True");
  if (value.is(Kind::none)) text = heap.text("None");
  if (value.is(Kind::exception) && value.as<Raised>().message.is(Kind::text))
    text = value.as<Raised>().message;
  return text.derived_from(value.about);
}

}  // namespace tensordoctor::python
