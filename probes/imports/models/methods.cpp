// The methods and properties of the built-in objects that we model, other than texts and containers.

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/imports/models/models.hpp"

namespace tensordoctor::python {
namespace {

Value release_of(Heap& heap, const Version& version) {
  const Value result = heap.container(Shape::tuple);
  for (const Number& part : version.release)
    heap.put(result.as<Container>(),
             part.text().size() < 10
                 ? Value::integer(static_cast<std::int64_t>(parse_number(part.text()).value_or(0)))
                 : Value{});
  return result;
}

std::optional<std::int64_t> place_of_part(std::string_view name) {
  constexpr std::array<std::string_view, 3> parts{"major", "minor", "micro"};
  const auto* found = std::ranges::find(parts, name);
  return found == parts.end() ? std::nullopt : std::optional(found - parts.begin());
}

Value version_property(Heap& heap, const Version& version, std::string_view name) {
  if (const auto place = place_of_part(name))
    return item_of(heap, release_of(heap, version.prefix(3)), Value::integer(*place));
  if (name == "release") return release_of(heap, version);
  if (name == "base_version") return heap.text(version.base().text());
  return name == "public" ? heap.text(version.without_local().text()) : Value{};
}

Value call_modules_method(Interpreter& interpreter, const Value& self, std::string_view name,
                          const Arguments& arguments) {
  if (name == "setdefault" || name == "__setitem__")
    interpreter.set_item(self, arguments[0], name == "setdefault" ? Value{} : arguments[1]);
  if (name == "update") {
    const Container* entries = interpreter.heap().contents(arguments[0]);
    if (entries == nullptr || entries->is_open) interpreter.set_item(self, {}, {});
    for (const auto& entry : entries == nullptr ? std::vector<Item>{} : entries->items())
      interpreter.set_item(self, entry.key, entry.value);
  }
  if (name != "get" && name != "pop" && name != "setdefault") return {};
  // Only a module that is running is there for certain.
  const Value module = interpreter.item(self, arguments[0]);
  const bool is_running =
      module.is(Kind::module) && (module.is_sure || module.as<Module>().state == Module::State::running);
  return is_running && name == "get" ? module : Value{.kind = Kind::some_module};
}

Value call_writing_method(Interpreter& interpreter, const Value& self, std::string_view name,
                          const Arguments& arguments) {
  if (self.is(Kind::environ_) && name == "get")
    return interpreter.read_variable(arguments[0], arguments.get(1, "default", Value::none()));
  if (self.is(Kind::sys_path) && (name == "append" || name == "insert"))
    interpreter.extend_import_path(arguments[name == "insert" ? 1 : 0]);
  else if (self.is(Kind::sys_meta_path) && (name == "append" || name == "insert"))
    interpreter.note_import_hook(arguments[name == "insert" ? 1 : 0]);
  else if (name == "setdefault" || name == "__setitem__")
    interpreter.set_item(self, arguments[0], arguments[1]);
  else if (name == "update" || name == "append" || name == "insert" || name == "extend")
    interpreter.set_item(self, {}, {});
  return {};
}

Value call_match_method(Heap& heap, const Value& self, std::string_view name, const Arguments& arguments) {
  if (name == "group" && (arguments.are(0) || arguments.are(1)))
    return item_of(heap, self, arguments.are(0) ? Value::integer(0) : arguments[0]);
  if (name != "groups" || !arguments.are(0)) return {};
  return slice_of(heap, Value::of(Kind::container, &self.as<Container>()), Value::integer(1), Value::none());
}

// RE2 and Python agree on these texts, for any expression that both accept.
bool is_simple_subject(const Value& value) {
  return value.is(Kind::text) &&
         std::ranges::all_of(value.view(), [](char c) { return c >= ' ' && c <= '~'; });
}

Value groups_of(Heap& heap, const Views& found, std::size_t first, const Value& unmatched) {
  const Value groups = heap.container(Shape::tuple);
  for (std::size_t i = first; i < found.size(); ++i)
    heap.put(groups.as<Container>(), found[i].data() == nullptr ? unmatched : heap.text(found[i]));
  return groups;
}

}  // namespace

Value match_regex(Heap& heap, std::string_view name, const Value& expression, const Value& subject) {
  // Compiling is slow, and only a match on what the environment says can decide anything of it.
  constexpr std::size_t longest = 200;
  if (!is_simple_subject(subject) || (!expression.is(Kind::text) && !expression.is(Kind::regex)) ||
      expression.view().size() > longest)
    return {};
  if (contains(expression.view(), "{,") || contains(expression.view(), "[:") ||
      !has(std::array{"match", "search", "fullmatch", "findall"}, name))
    return {};
  const std::string whole = (name.ends_with("match") ? "^(?:" : "(?:") + std::string(expression.view()) +
                            (name == "fullmatch" ? ")$" : ")");
  if (syntax_fault(whole)) {
    // RE2 has no look-aheads. Without them more matches, so no match is still an answer.
    static const Pattern look_ahead(R"(\(\?[!=][\w.-]*\))");
    const Views found = look_ahead.match(expression.view());
    if (found.empty() || name == "findall") return {};
    const Value wider =
        match_regex(heap, name, heap.text(replace_all(expression.view(), found[0], "")), subject);
    return wider.is(Kind::none) ? wider : Value{};
  }
  const Pattern pattern(whole);
  if (name != "findall") {
    const Views found = pattern.match(subject.view());
    return found.empty() ? Value::none()
                         : Value::of(Kind::match, &groups_of(heap, found, 0, Value::none()).as<Container>());
  }
  if (pattern.found_in("")) return {};
  const Value list = heap.container(Shape::list);
  for (const Views& found : pattern.match_all(subject.view())) {
    if (found[0].empty()) return {};
    heap.put(list.as<Container>(),
             found.size() > 2 ? groups_of(heap, found, 1, heap.text("")) : heap.text(found.back()));
  }
  return list;
}

std::optional<Value> builtin_property(Interpreter& interpreter, const Value& owner, std::string_view name) {
  Heap& heap = interpreter.heap();
  if (owner.is(Kind::version))
    return version_property(heap, Version::parse(owner.view()).value_or(Version{}), name);
  if (owner.is(Kind::spec))
    return name == "origin" && !owner.view().empty() ? Value::text(owner.symbol()) : Value{};
  if (owner.is(Kind::path) && name == "parent") return heap.text(parent_path(owner.view()), Kind::path);
  if (owner.is(Kind::path) && name != "absolute" && name != "resolve" && name != "as_posix") return Value{};
  // Of tuples, only sys.version_info has these.
  if (const auto place = owner.is(Kind::container) ? place_of_part(name) : std::nullopt)
    return item_of(heap, owner, Value::integer(*place));
  const bool is_data =
      name.starts_with("__") || name == "releaselevel" || name == "serial" || owner.is_number() ||
      (owner.is(Kind::regex) && (name == "pattern" || name == "flags" || name.starts_with("group")));
  return is_data && name != "__setitem__" ? std::optional(Value{}) : std::nullopt;
}

Value call_builtin_method(Interpreter& interpreter, const Value& self, std::string_view name,
                          const Arguments& arguments) {
  Heap& heap = interpreter.heap();
  switch (self.kind) {
    case Kind::text:
      return call_text_method(heap, self.view(), name, arguments);
    case Kind::container:
      return call_container_method(interpreter, self, name, arguments);
    case Kind::module:
      // ModuleType's own __init__.
      if (!arguments.positional.empty()) interpreter.set_attribute(self, heap.text("__name__"), arguments[0]);
      return Value::none();
    case Kind::match:
      return call_match_method(heap, self, name, arguments);
    case Kind::regex:
      return arguments.are(1) ? match_regex(heap, name, self, arguments[0]) : Value{};
    case Kind::sys_modules:
      return call_modules_method(interpreter, self, name, arguments);
    case Kind::sys_path:
    case Kind::sys_meta_path:
    case Kind::environ_:
    case Kind::some_namespace:
      return call_writing_method(interpreter, self, name, arguments);
    case Kind::path:
      if (name == "resolve")
        return heap.text(interpreter.host().resolved(std::string(self.view())), Kind::path);
      return name == "absolute" ? self : Value::text(self.symbol());
    case Kind::exported:
      // It stands for the packages above each module too, so it can be taken to have no dots.
      if (name == "count") return Value::integer(0);
      return name == "rsplit" ? heap.container(Shape::list, {self}) : Value{};
    default:
      return {};
  }
}

}  // namespace tensordoctor::python
