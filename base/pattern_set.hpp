#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

#include "base/pattern.hpp"

namespace tensordoctor {

// Many patterns, tried in one pass. Compiling them all would take longer than the rest of a run, so the pass
// looks for their clues, and only those whose clue turns up are compiled. The texts given must outlive this,
// and one thread may use it at a time.
class PatternSet {
 public:
  void add_literal(std::string_view text);

  // `clues` is what clues_of gives. Without any, the expression is tried on every text.
  void add(std::string expression, std::string_view clues);

  // The places of those found, counted in the order in which they were added.
  [[nodiscard]] std::vector<std::size_t> found_in(std::string_view text) const;

  // Not for a literal.
  [[nodiscard]] const Pattern& pattern(std::size_t place) const;

 private:
  struct Member {
    std::string_view literal;
    std::string expression;
    mutable std::optional<Pattern> pattern;  // once it was needed
  };
  struct Clue {
    std::string_view text;
    std::size_t member;
    std::size_t next;  // in its chain
  };

  // A clue is filed under a hash of its last bytes: as many as the widest of these that it has.
  static constexpr std::array<std::size_t, 3> widths{1, 3, 8};
  static constexpr unsigned hash_bits = 17;

  static std::size_t hash_of(std::uint64_t window, std::size_t width);
  void add_clue(std::string_view text);
  [[nodiscard]] std::vector<std::size_t> candidates_in(std::string_view text) const;

  std::vector<Member> members_;
  std::vector<std::size_t> without_clues_;
  std::vector<std::size_t> widths_in_use_;
  std::bitset<std::size_t{1} << hash_bits> is_filed_;
  std::array<std::size_t, 2048> chains_{};  // by hash, the place of a clue
  std::vector<Clue> clues_{1};              // the first stands for a chain's end
};

}  // namespace tensordoctor
