#include "probes/imports/files/hidden_writes.hpp"

#include "base/pattern.hpp"

namespace tensordoctor::python {
namespace {

std::string_view text_before(std::string_view text, std::string_view part) {
  return text.substr(0, offset_in(text, part));
}

// Passes over subscripts, and says whether there were any.
bool consume_subscripts(std::string_view& rest) {
  const bool has_any = rest.starts_with('[');
  while (rest.starts_with('[')) {
    int depth = 0;
    consume_while(
        rest, [&](char c) { return (depth += static_cast<int>(c == '[') - static_cast<int>(c == ']')) > 0; });
    consume(rest, "]");
  }
  return has_any;
}

bool starts_with_assignment(std::string_view rest) {
  consume_while(rest, [](char c) { return c == ' '; });
  return rest.starts_with('=') && !rest.starts_with("==");
}

bool starts_with_change(std::string_view rest) {
  constexpr std::array changes{"append", "extend",  "insert", "add",     "update", "setdefault",
                               "pop",    "popitem", "remove", "discard", "clear"};
  if (consume_subscripts(rest) && starts_with_assignment(rest)) return true;
  if (consume(rest, ".")) return has(changes, consume_while(rest, is_identifier_character));
  consume_while(rest, [](char c) { return c == ' '; });
  return rest.starts_with("+=") || rest.starts_with("|=") || rest.starts_with("-=");
}

bool any_occurrence(const Views& bodies, std::string_view word, const auto& test) {
  for (const auto body : bodies) {
    for (const auto found : occurrences(body, word)) {
      if (test(text_before(body, found), after(body, found))) return true;
    }
  }
  return false;
}

bool only_reads_globals(std::string_view before, std::string_view rest) {
  if (starts_with_change(rest)) return false;
  if (rest.starts_with('[') || rest.starts_with('.')) return true;
  return std::ranges::any_of(
      std::array{" in ", "list(", "set(", "sorted(", "tuple(", "dict(", "*", "eval(", "__import__("},
      [&](std::string_view reader) { return before.ends_with(reader); });
}

}  // namespace

Views function_bodies(const SourceFile& file, std::string_view text) {
  Views bodies;
  for (const auto& [offset, length, is_attribute_hook] : file.bodies) {
    if (!is_attribute_hook && offset <= text.size()) bodies.push_back(text.substr(offset, length));
  }
  return bodies;
}

Views occurrences(std::string_view text, std::string_view word) {
  Views found;
  for (auto at = text.find(word); at != std::string_view::npos && !word.empty();
       at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_identifier_character(text[at - 1])) &&
        (end == text.size() || !is_identifier_character(text[end])))
      found.push_back(text.substr(at, word.size()));
  }
  return found;
}

bool may_change_container(const Views& bodies, std::string_view name) {
  return any_occurrence(bodies, name, [](std::string_view before, std::string_view rest) {
    return before.ends_with("del ") || starts_with_change(rest);
  });
}

bool may_add_globals(const Views& bodies) {
  const auto writes = [](std::string_view before, std::string_view rest) {
    return consume(rest, "()") && !only_reads_globals(before, rest);
  };
  const auto is_own_module = [](std::string_view /*before*/, std::string_view rest) {
    return rest.starts_with("[__name__]") || rest.starts_with(".get(__name__");
  };
  return any_occurrence(bodies, "globals", writes) || any_occurrence(bodies, "modules", is_own_module);
}

bool may_set_attribute(const Views& bodies, const Strings& aliases, std::string_view name) {
  const auto sets_it = [&](std::string_view before, std::string_view rest) {
    if (consume(rest, ".")) {
      const std::string_view attribute = consume_while(rest, is_identifier_character);
      return attribute == "__dict__" ? starts_with_change(rest)
                                     : attribute == name && starts_with_assignment(rest);
    }
    const auto call = trim_end(before.substr(0, before.find_last_not_of("abcdefghijklmnopqrstuvwxyz_.") + 1));
    if (!call.ends_with("setattr(") || !consume(rest, ",")) return false;
    consume_while(rest, is_space);
    const bool is_literal = consume(rest, "\"") || consume(rest, "'");
    return !is_literal || name.starts_with(consume_while(rest, is_identifier_character));
  };
  return std::ranges::any_of(
      aliases, [&](const std::string& alias) { return any_occurrence(bodies, alias, sets_it); });
}

bool may_set_attribute_of_anything(const Views& bodies, std::string_view name) {
  return any_occurrence(bodies, name, [](std::string_view before, std::string_view rest) {
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    if (rest.starts_with('"') || rest.starts_with('\''))
      return contains(line, "setattr(") && !contains(line, "setattr(self");
    return starts_with_assignment(rest) && (line.ends_with("module.") || line.ends_with("mod."));
  });
}

bool may_extend(std::string_view text, std::string_view list) {
  return any_occurrence({text}, list, [&](std::string_view before, std::string_view rest) {
    // A variable may just have the same name.
    return starts_with_change(rest) ||
           (starts_with_assignment(rest) && (before.ends_with('.') || contains(list, ".")));
  });
}

bool may_extend(const Views& bodies, std::string_view list) {
  return std::ranges::any_of(bodies, [&](std::string_view body) { return may_extend(body, list); });
}

bool holds_quoted(std::string_view text, std::string_view word) {
  return any_occurrence({text}, word, [](std::string_view before, std::string_view rest) {
    return (before.ends_with('"') && rest.starts_with('"')) ||
           (before.ends_with('\'') && rest.starts_with('\''));
  });
}

}  // namespace tensordoctor::python
