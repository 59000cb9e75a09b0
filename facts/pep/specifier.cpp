#include "facts/pep/specifier.hpp"

#include <array>

#include "base/text.hpp"

namespace tensordoctor {
namespace {

// In the order of Operator, which puts each spelling before its own prefixes.
constexpr std::array<std::string_view, 8> operator_spellings{"===", "==", "!=", "~=", "<=", ">=", "<", ">"};

bool starts_with_release(const Version& candidate, const Version& series) {
  return candidate.prefix(series.release.size()) == series;
}

bool matches_exactly(const Clause& clause, const Version& candidate) {
  if (clause.wildcard) return starts_with_release(candidate, clause.version);
  return clause.version.local.empty() ? candidate.without_local() == clause.version
                                      : candidate == clause.version;
}

// ">1.0" admits neither 1.0's local builds nor its post-releases.
bool is_above(const Version& candidate, const Version& bound) {
  Version stripped = candidate.without_local();
  if (stripped <= bound) return false;
  if (bound.post || bound.dev || !stripped.post) return true;
  stripped.post.reset();
  stripped.dev.reset();
  return stripped != bound;
}

}  // namespace

std::optional<Clause> Clause::parse(std::string_view text) {
  text = trim(text);
  std::size_t index = 0;
  while (index < operator_spellings.size() && !consume(text, operator_spellings.at(index))) ++index;
  if (index == operator_spellings.size()) return std::nullopt;

  Clause clause;
  clause.op = static_cast<Operator>(index);
  text = trim(text);
  clause.operand = text;
  if (text.empty() || text.find_first_of(" \t;)") != std::string_view::npos) return std::nullopt;
  if (clause.op == Operator::identical) return clause;

  const bool is_equality = clause.op == Operator::equal || clause.op == Operator::unequal;
  clause.wildcard = is_equality && text.ends_with(".*");
  auto version = Version::parse(clause.wildcard ? text.substr(0, text.size() - 2) : text);
  if (!version || (clause.wildcard && !version->is_plain_release())) return std::nullopt;
  if (!is_equality && !version->local.empty()) return std::nullopt;
  if (clause.op == Operator::compatible && version->release.size() < 2) return std::nullopt;
  clause.version = std::move(*version);
  return clause;
}

bool Clause::admits(const Version& candidate) const {
  switch (op) {
    case Operator::identical:
      return candidate.text() == lower(operand);
    case Operator::equal:
      return matches_exactly(*this, candidate);
    case Operator::unequal:
      return !matches_exactly(*this, candidate);
    case Operator::compatible:
      return candidate >= version &&
             starts_with_release(candidate, version.prefix(version.release.size() - 1));
    case Operator::at_most:
      return candidate.without_local() <= version;
    case Operator::at_least:
      return candidate >= version;
    case Operator::below:
      return candidate < version.first_prerelease();
    case Operator::above:
      return is_above(candidate, version);
  }
  return false;
}

std::string Clause::text() const {
  return std::string(operator_spellings.at(static_cast<std::size_t>(op))) + operand;
}

std::optional<Specifier> Specifier::parse(std::string_view text) {
  Specifier specifier;
  for (const auto piece : split(text, ',')) {
    if (trim(piece).empty()) continue;
    auto clause = Clause::parse(piece);
    if (!clause) return std::nullopt;
    specifier.clauses.push_back(std::move(*clause));
  }
  return specifier;
}

bool Specifier::admits(std::string_view version) const {
  const auto parsed = Version::parse(version);
  return std::all_of(clauses.begin(), clauses.end(), [&](const Clause& clause) {
    if (clause.op == Operator::identical) return lower(version) == lower(clause.operand);
    return parsed && clause.admits(*parsed);
  });
}

std::string Specifier::text() const {
  Strings pieces;
  for (const auto& clause : clauses) pieces.push_back(clause.text());
  return join(pieces, ",");
}

}  // namespace tensordoctor
