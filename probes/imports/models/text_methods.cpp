#include "probes/imports/limits.hpp"
#include "probes/imports/models/models.hpp"

namespace tensordoctor::python {
namespace {

Value split_text(Heap& heap, std::string_view text, bool from_end, const Arguments& arguments) {
  const Value separator = arguments.get(0, "sep", Value::none());
  const Value limit = arguments.get(1, "maxsplit", Value::integer(-1));
  if (!limit.is(Kind::integer)) return {};
  Views parts;
  if (separator.is(Kind::none) && limit.number < 0) {
    parts = split_words(text);
  } else if (separator.is(Kind::text) && !separator.view().empty()) {
    const std::string_view mark = separator.view();
    for (std::int64_t left = limit.number; left != 0; --left) {
      const auto at = from_end ? text.rfind(mark) : text.find(mark);
      if (at == std::string_view::npos) break;
      parts.push_back(from_end ? text.substr(at + mark.size()) : text.substr(0, at));
      text = from_end ? text.substr(0, at) : text.substr(at + mark.size());
    }
    parts.push_back(text);
    if (from_end) std::ranges::reverse(parts);
  } else {
    return {};
  }
  const Value list = heap.container(Shape::list);
  for (const auto part : parts) heap.put(list.as<Container>(), heap.text(part));
  return list;
}

Value partition_text(Heap& heap, std::string_view text, bool from_end, std::string_view mark) {
  const auto at = from_end ? text.rfind(mark) : text.find(mark);
  const auto tuple = [&](std::string_view a, std::string_view b, std::string_view c) {
    return heap.container(Shape::tuple, {heap.text(a), heap.text(b), heap.text(c)});
  };
  if (at != std::string_view::npos) return tuple(text.substr(0, at), mark, text.substr(at + mark.size()));
  return from_end ? tuple("", "", text) : tuple(text, "", "");
}

Truth has_affix(Heap& heap, std::string_view text, bool at_end, const Value& affix) {
  if (affix.is(Kind::text))
    return truth(at_end ? text.ends_with(affix.view()) : text.starts_with(affix.view()));
  const Container* options = heap.contents(affix);
  if (options == nullptr || !options->is_exact()) return Truth::unknown;
  Truth result = Truth::no;
  for (const auto& option : options->items())
    result = either(result,
                    option.key.is(Kind::text) ? has_affix(heap, text, at_end, option.key) : Truth::unknown);
  return result;
}

Value join_texts(Heap& heap, std::string_view separator, const Value& items) {
  const Container* parts = heap.contents(items);
  TextBuilder text;
  if (parts == nullptr || !parts->is_exact() || parts->is_unordered || parts->shape == Shape::set) {
    text.add(Value{.about = items.about});
    return text.finish(heap);
  }
  for (const auto& part : parts->items()) {
    if (&part != parts->items().data()) text.add(separator);
    text.add(part.key);
  }
  return text.finish(heap);
}

Value format_text(Heap& heap, std::string_view format, const Arguments& arguments) {
  TextBuilder text;
  for (std::size_t next = 0; !format.empty();) {
    text.add(consume_while(format, [](char c) { return c != '{' && c != '}'; }));
    if (format.empty()) break;
    const auto [field, rest] = cut(format.substr(1), "}");
    const auto place = field.empty() ? std::optional<std::uint64_t>(next++) : parse_number(field);
    const Value value = place ? arguments[*place] : arguments.get(SIZE_MAX, field, {});
    text.add(format.starts_with('{') ? text_of(heap, value) : Value{});
    format = rest;
  }
  return text.finish(heap);
}

Value strip_text(Heap& heap, std::string_view text, std::string_view name, std::string_view characters) {
  if (name != "rstrip") text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  if (name != "lstrip") text = text.substr(0, text.find_last_not_of(characters) + 1);
  return heap.text(text);
}

Value call_without_arguments(Heap& heap, std::string_view text, std::string_view name) {
  if (name == "lower") return heap.text(lower(text));
  if (name == "isdigit") return Value::boolean(!text.empty() && std::ranges::all_of(text, is_digit));
  if (name.ends_with("strip")) return strip_text(heap, text, name, " \t\n\r\f\v\x1c\x1d\x1e\x1f");
  if (name != "upper") return {};
  std::string raised(text);
  for (char& c : raised) c = is_letter(c) ? static_cast<char>(c & ~' ') : c;
  return heap.text(raised);
}

Value call_with_text(Heap& heap, std::string_view text, std::string_view name, std::string_view other) {
  if (other.empty()) return {};
  if (name.ends_with("partition")) return partition_text(heap, text, name == "rpartition", other);
  if (name.ends_with("strip")) return strip_text(heap, text, name, other);
  if (name == "removeprefix") return heap.text(text.starts_with(other) ? text.substr(other.size()) : text);
  if (name == "removesuffix")
    return heap.text(text.ends_with(other) ? text.substr(0, text.size() - other.size()) : text);
  if (name == "count")
    return Value::integer(
        static_cast<std::int64_t>((text.size() - replace_all(text, other, "").size()) / other.size()));
  return {};
}

}  // namespace

Value call_text_method(Heap& heap, std::string_view text, std::string_view name, const Arguments& arguments) {
  if (name == "format") return format_text(heap, text, arguments);
  if (name == "join") return join_texts(heap, text, arguments[0]);
  // Case and blanks are more than ASCII's to Python.
  if (std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; })) return {};
  if (name == "split" || name == "rsplit") return split_text(heap, text, name == "rsplit", arguments);
  if (arguments.are(0)) return call_without_arguments(heap, text, name);
  if (arguments.are(1) && (name == "startswith" || name == "endswith"))
    return value_of(has_affix(heap, text, name == "endswith", arguments[0]));
  if (!arguments[0].is(Kind::text)) return {};
  if (arguments.are(1)) return call_with_text(heap, text, name, arguments[0].view());
  const bool is_replacement =
      name == "replace" && arguments.are(2) && arguments[1].is(Kind::text) && !arguments[0].view().empty();
  return is_replacement ? heap.text(replace_all(text, arguments[0].view(), arguments[1].view())) : Value{};
}

}  // namespace tensordoctor::python
