#include "facts/pattern_set.hpp"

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
  is_filed_.set(hash_of(window, width));
  clues_.emplace(hash_of(window, width), Clue{text, members_.size()});
}

void PatternSet::add_literal(std::string_view text) {
  if (!text.empty()) add_clue(text);
  members_.push_back({text});
}

void PatternSet::add(const std::string& expression, std::string_view clues) {
  if (clues.empty()) without_clues_.push_back(members_.size());
  for (const auto clue : split(clues, '\n')) {
    if (!clue.empty()) add_clue(clue);
  }
  members_.push_back({"", patterns_.try_emplace(expression, expression).first->second});
}

std::vector<std::size_t> PatternSet::candidates_in(std::string_view text) const {
  std::vector<std::size_t> candidates = without_clues_;
  const auto look_up = [&](std::size_t hash, std::string_view so_far) {
    for (auto [entry, end] = clues_.equal_range(hash); entry != end; ++entry) {
      const auto& [clue, member] = entry->second;
      if (clue.size() <= so_far.size() &&
          std::equal(clue.rbegin(), clue.rend(), so_far.rbegin(),
                     [](char a, char b) { return folded(a) == folded(b); }) &&
          !has(candidates, member))
        candidates.push_back(member);
    }
  };
  std::uint64_t window = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    window = window << 8 | folded(text[i]);
    const std::array hashes{hash_of(window, widths[0]), hash_of(window, widths[1]),
                            hash_of(window, widths[2])};
    if (!is_filed_[hashes[0]] && !is_filed_[hashes[1]] && !is_filed_[hashes[2]]) continue;
    for (const std::size_t hash : hashes) {
      if (is_filed_[hash]) look_up(hash, text.substr(0, i + 1));
    }
  }
  return candidates;
}

std::vector<std::size_t> PatternSet::found_in(std::string_view text) const {
  std::vector<std::size_t> found = candidates_in(text);
  std::erase_if(found, [&](std::size_t place) {
    const auto& [literal, pattern] = members_[place];
    return pattern ? !pattern->found_in(text) : !contains(text, literal);
  });
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace tensordoctor
