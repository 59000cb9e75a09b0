#include "probes/readers/paste/statements.hpp"

namespace tensordoctor {
namespace {

std::string expression_of(const StatementPattern& pattern) {
  return replace_all(pattern.expression, "{version}", version_expression);
}

std::vector<std::size_t> patterns_for(const Vocabulary& vocabulary, std::string_view field) {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < vocabulary.patterns.size(); ++i) {
    if (vocabulary.patterns[i].field == field) indices.push_back(i);
  }
  return indices;
}

std::string with_groups(std::string text, const Views& groups) {
  for (std::size_t i = 1; i < groups.size(); ++i)
    text = replace_all(text, "\\" + std::to_string(i), groups[i]);
  return text;
}

}  // namespace

StatementReader::StatementReader(Claims& claims)
    : claims_(claims), line_patterns_(patterns_for(claims.vocabulary(), "")) {
  for (const std::size_t index : line_patterns_) {
    const StatementPattern& pattern = claims.vocabulary().patterns[index];
    line_set_.add(expression_of(pattern), pattern.clues);
  }
}

void StatementReader::read_line(std::string_view text, std::string_view prose, const Place& place) {
  // A long log repeats its paths a million times, and says nothing new.
  constexpr std::size_t most_uses = 2000;
  for (const std::size_t hit : line_set_.found_in(text)) {
    const std::size_t index = line_patterns_[hit];
    const bool is_prose = claims_.vocabulary().patterns[index].rank == Rank::prose;
    compiled_.try_emplace(index, line_set_.pattern(hit));
    if (++uses_[{index, place.author}] <= most_uses) apply(index, is_prose ? prose : text, place);
  }
}

void StatementReader::read_field(std::string_view kind, std::string_view value, const Place& place) {
  Strings stated;
  for (const std::size_t index : patterns_for(claims_.vocabulary(), kind)) {
    const std::string& subject = claims_.vocabulary().patterns[index].subject;
    if (!has(stated, subject) && holds_a_clue(lower(value), claims_.vocabulary().patterns[index].clues) &&
        apply(index, value, place))
      stated.push_back(subject);
  }
}

bool StatementReader::apply(std::size_t index, std::string_view text, const Place& place) {
  const StatementPattern& pattern = claims_.vocabulary().patterns[index];
  if (!compiled_.contains(index)) compiled_.emplace(index, shared_pattern(expression_of(pattern)));
  bool claimed = false;
  for (const Views& groups : compiled_.at(index).match_all(text)) {
    if (pattern.rank == Rank::prose && is_hedged(text, groups[0], claims_.vocabulary())) continue;
    const std::string subject = with_groups(pattern.subject, groups);
    const std::string value = with_groups(pattern.value, groups);
    const std::string known = claims_.vocabulary().package_named(subject);
    if (pattern.is_only_for_known && known.empty()) continue;
    if (pattern.value == "absent") {
      claims_.absent(subject, pattern.rank, place);
    } else if (contains(pattern.subject, ".")) {
      claims_.fact(subject, value, pattern.rank, place);
    } else {
      claims_.typed_package(known.empty() ? subject : known, value, pattern.rank, place);
    }
    claimed = true;
    if (!pattern.field.empty() && pattern.subject != fact::gpu_name) break;
  }
  return claimed;
}

}  // namespace tensordoctor
