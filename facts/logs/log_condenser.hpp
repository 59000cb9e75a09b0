#pragma once

#include <array>
#include <unordered_map>

#include "base/pattern_set.hpp"
#include "facts/logs/log.hpp"

namespace tensordoctor {

// Takes a long log piece by piece, and keeps the lines that say something new, with those around them. Lines
// that differ only in their digits, and match the same signatures, say the same.
class LogCondenser {
 public:
  // Once this much is kept, a new line must also match a signature or look like part of a traceback.
  static constexpr std::size_t room_for_any = std::size_t{2} << 20;
  // And once this much, it must match a signature that has not been matched before.
  static constexpr std::size_t room_for_failures = std::size_t{8} << 20;
  static constexpr std::size_t longest_line = std::size_t{64} << 10;

  explicit LogCondenser(const PatternSet& signatures) : signatures_(signatures) {}

  void add(std::string_view text);

  // The end of a log is always kept, and so is its last traceback.
  Log finish();

 private:
  struct Line {
    std::string text;
    std::size_t number = 0;
  };

  void end_line();
  void remember_last_traceback();
  bool is_news(std::string_view line);
  void keep(std::string_view text, std::size_t number);
  void keep_recent();

  const PatternSet& signatures_;
  Log log_;
  std::string line_;
  bool follows_return_ = false;
  std::size_t number_ = 1;
  std::array<Line, 200> recent_;  // a ring, long enough for a traceback
  std::size_t passed_over_ = 0;   // since the last that was kept
  std::size_t still_to_keep_ = 0;
  std::vector<Line> last_traceback_;  // and the lines after it
  std::unordered_map<std::uint64_t, unsigned> times_seen_;
  std::vector<std::size_t> matched_;
};

}  // namespace tensordoctor
