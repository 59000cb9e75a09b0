#include "facts/pep/poetry_constraint.hpp"

#include "base/pattern.hpp"
#include "facts/pep/range.hpp"

namespace tensordoctor {
namespace {

// ^1.2.3 keeps the first number that is not zero, and ~1.2.3 the first two.
std::string clause_from_poetry(std::string_view op, std::string_view operand) {
  const auto version = Version::parse(operand);
  if (!version || (op != "^" && op != "~"))
    return std::string(op.empty() || op == "=" ? "==" : op).append(operand);
  const auto& release = version->release;
  const auto first =
      std::find_if(release.begin(), release.end() - 1, [](const Number& n) { return n != Number(); });
  const auto kept = op == "^" ? static_cast<std::size_t>(first - release.begin()) + 1
                              : std::min<std::size_t>(2, release.size());
  return ">=" + version->text() + ",<" + version->prefix(kept).next_series().text();
}

}  // namespace

std::string range_from_poetry(std::string_view constraint) {
  static const Pattern clause(R"(([<>=!~^]*) *v?(\d[\w.*+!-]*))");
  Strings alternatives;
  for (const auto alternative : split(constraint, '|')) {
    Strings clauses;
    for (const Views& found : clause.match_all(alternative))
      clauses.push_back(clause_from_poetry(found[1], found[2]));
    if (!clauses.empty()) alternatives.push_back(join(clauses, ","));
  }
  const std::string range = join(alternatives, "|");
  return Range::parse(range) ? range : "";
}

}  // namespace tensordoctor
