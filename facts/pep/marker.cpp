#include "facts/pep/marker.hpp"

#include <array>

#include "base/text.hpp"
#include "facts/pep/requirement.hpp"
#include "facts/pep/specifier.hpp"

namespace tensordoctor {
namespace {

constexpr int deepest_marker = 32;

constexpr std::array<std::string_view, 4> version_variables{"python_version", "python_full_version",
                                                            "implementation_version", "platform_release"};
constexpr std::array<std::string_view, 10> text_variables{"os_name",
                                                          "sys_platform",
                                                          "platform_machine",
                                                          "platform_system",
                                                          "implementation_name",
                                                          "platform_python_implementation",
                                                          "platform_version",
                                                          "extra",
                                                          "extras",
                                                          "dependency_groups"};

class MarkerParser {
 public:
  explicit MarkerParser(std::string_view text) : rest_(text) {}

  std::optional<Marker> whole() {
    auto marker = sequence(Marker::Kind::any, 0);
    return trim(rest_).empty() ? marker : std::nullopt;
  }

 private:
  struct Operand {
    std::string text;
    bool is_variable;
  };

  bool symbol(std::string_view text) {
    consume_while(rest_, is_space);
    return consume(rest_, text);
  }

  bool keyword(std::string_view word) {
    consume_while(rest_, is_space);
    auto after = rest_;
    if (consume_while(after, is_name_character) != word) return false;
    rest_ = after;
    return true;
  }

  std::optional<Marker> sequence(Marker::Kind kind, int depth) {
    Marker group{.kind = kind};
    do {
      auto next = kind == Marker::Kind::any ? sequence(Marker::Kind::all, depth) : term(depth);
      if (!next) return std::nullopt;
      group.terms.push_back(std::move(*next));
    } while (keyword(kind == Marker::Kind::any ? "or" : "and"));
    if (group.terms.size() == 1) return std::move(group.terms.front());
    return group;
  }

  std::optional<Marker> term(int depth) {
    if (symbol("(")) {
      auto inner = depth < deepest_marker ? sequence(Marker::Kind::any, depth + 1) : std::nullopt;
      return inner && symbol(")") ? inner : std::nullopt;
    }
    const auto left = operand();
    const auto op = comparator();
    const auto right = operand();
    if (!left || op.empty() || !right || left->is_variable == right->is_variable) return std::nullopt;
    return Marker{.variable = (left->is_variable ? left : right)->text,
                  .op = op,
                  .literal = (left->is_variable ? right : left)->text,
                  .variable_first = left->is_variable};
  }

  std::string comparator() {
    for (const char* op : {"===", "==", "!=", "~=", "<=", ">=", "<", ">"}) {
      if (symbol(op)) return op;
    }
    if (keyword("not")) return keyword("in") ? "not in" : "";
    return keyword("in") ? "in" : "";
  }

  std::optional<Operand> operand() {
    for (const char* quote : {"'", "\""}) {
      if (!symbol(quote)) continue;
      if (!contains(rest_, quote)) return std::nullopt;
      const auto [literal, after] = cut(rest_, quote);
      rest_ = after;
      return Operand{std::string(literal), false};
    }
    // PEP 345 spelled them with dots, and old metadata still does.
    std::string name = replace_all(consume_while(rest_, is_name_character), ".", "_");
    if (name == "python_implementation") name = "platform_python_implementation";
    if (!has(version_variables, name) && !has(text_variables, name)) return std::nullopt;
    return Operand{name, true};
  }

  std::string_view rest_;
};

Truth compare_marker_values(const Marker& marker, const std::string& left, const std::string& right) {
  const std::string& op = marker.op;
  if (op == "in") return truth(contains(right, left));
  if (op == "not in") return truth(!contains(right, left));
  if (has(version_variables, marker.variable)) {
    if (auto clause = Clause::parse(op + right)) return truth(Specifier{{*clause}}.admits(left));
  }
  // Plain text has no order.
  if (op == "<" || op == ">") return Truth::no;
  if (op == "~=") return Truth::unknown;
  return truth((left == right) != (op == "!="));
}

}  // namespace

std::optional<Marker> Marker::parse(std::string_view text) { return MarkerParser(text).whole(); }

std::optional<Marker> both_markers(const std::optional<Marker>& a, const std::optional<Marker>& b) {
  if (!a || !b) return a ? a : b;
  return Marker{.kind = Marker::Kind::all, .terms = {*a, *b}};
}

Truth Marker::evaluate(const MarkerEnvironment& environment) const {
  if (kind != Kind::comparison) {
    Truth result = truth(kind == Kind::all);
    for (const auto& term : terms)
      result = (kind == Kind::all ? both : either)(result, term.evaluate(environment));
    return result;
  }
  const auto found = environment.find(variable);
  const bool is_extra = variable == "extra" || variable == "extras" || variable == "dependency_groups";
  if (found == environment.end() && variable != "extra") return Truth::unknown;
  const std::string given = found == environment.end() ? "" : found->second;
  const std::string value = is_extra ? normalize_name(given) : given;
  const std::string other = is_extra ? normalize_name(literal) : literal;
  // In a lock these are sets, with a space after each member.
  if (is_extra && (variable != "extra" || (contains(value, " ") && (op == "==" || op == "!="))))
    return truth(has(split_words(value), other) == (op == "==" || op == "in"));
  return variable_first ? compare_marker_values(*this, value, other)
                        : compare_marker_values(*this, other, value);
}

}  // namespace tensordoctor
