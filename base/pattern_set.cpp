#include "base/pattern_set.hpp"

#include <utility>

namespace tensordoctor {
namespace {

// Setting this bit folds letters' case. That it also folds some signs only adds candidates.
constexpr unsigned char folded(char c) { return static_cast<unsigned char>(c | 0x20); }

}  // namespace

std::size_t PatternSet::hash_of(std::uint64_t window, std::size_t width) {
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  return ((window & ~std::uint64_t{} >> (64 - 8 * width)) * golden_ratio) >> (64 - hash_bits);
}

void PatternSet::add_clue(std::string_view text) {
  const std::size_t width = *std::prev(std::upper_bound(widths.begin(), widths.end(), text.size()));
  std::uint64_t window = 0;
  for (const char c : text.substr(text.size() - width)) window = window << 8 | folded(c);
  const std::size_t hash = hash_of(window, width);
  is_filed_.set(hash);
  if (!has(widths_in_use_, width)) widths_in_use_.push_back(width);
  clues_.push_back({text, members_.size(), std::exchange(chains_[hash % chains_.size()], clues_.size())});
}

void PatternSet::add_literal(std::string_view text) {
  if (!text.empty()) add_clue(text);
  members_.push_back({text});
}

void PatternSet::add(std::string expression, std::string_view clues) {
  if (clues.empty()) without_clues_.push_back(members_.size());
  for (const auto clue : split(clues, '\n')) {
    if (!clue.empty()) add_clue(clue);
  }
  members_.push_back({"", std::move(expression)});
}

const Pattern& PatternSet::pattern(std::size_t place) const {
  const Member& member = members_.at(place);
  if (!member.pattern) member.pattern = shared_pattern(member.expression);
  return *member.pattern;
}

std::vector<std::size_t> PatternSet::candidates_in(std::string_view text) const {
  std::vector<std::size_t> candidates = without_clues_;
  const auto look_up = [&](std::size_t hash, std::string_view so_far) {
    for (std::size_t at = chains_[hash % chains_.size()]; at != 0; at = clues_[at].next) {
      const auto& [clue, member, next] = clues_[at];
      if (clue.size() <= so_far.size() &&
          std::equal(clue.rbegin(), clue.rend(), so_far.rbegin(),
                     [](char a, char b) { return folded(a) == folded(b); }) &&
          !has(candidates, member))
        candidates.push_back(member);
    }
  };
  for (const std::size_t width : widths_in_use_) {
    std::uint64_t window = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
      window = window << 8 | folded(text[i]);
      if (const std::size_t hash = hash_of(window, width); is_filed_[hash]) [[unlikely]]
        look_up(hash, text.substr(0, i + 1));
    }
  }
  return candidates;
}

std::vector<std::size_t> PatternSet::found_in(std::string_view text) const {
  std::vector<std::size_t> found = candidates_in(text);
  std::erase_if(found, [&](std::size_t place) {
    const auto literal = members_[place].literal;
    return literal.empty() ? !pattern(place).found_in(text) : !contains(text, literal);
  });
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace tensordoctor
