#include "facts/logs/log_condenser.hpp"

#include "base/encoding.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/traceback.hpp"

namespace tensordoctor {

void LogCondenser::add(std::string_view text) {
  while (!text.empty()) {
    // A progress bar redraws itself after each carriage return, and never ends its line.
    const auto line = cut(text.substr(0, longest_line - line_.size()), "\n").first;
    const auto piece = cut(line, "\r").first;
    line_ += piece;
    text.remove_prefix(piece.size());
    const bool has_ended = consume(text, "\n");
    const bool has_returned = !has_ended && consume(text, "\r");
    const bool is_second_half = has_ended && follows_return_ && line_.empty();
    if ((has_ended && !is_second_half) || has_returned || line_.size() == longest_line) end_line();
    follows_return_ = has_returned;
    if (has_ended) ++number_;
  }
}

void LogCondenser::end_line() {
  constexpr std::size_t lines_after = 40;
  constexpr std::size_t longest_context = 2048;
  line_ = strip_escapes(std::move(line_));
  if (line_.empty() || !is_news(trim_end(line_))) {
    line_.resize(std::min(line_.size(), longest_context));
  } else if (log_.text.size() > room_for_failures) {
    passed_over_ = 0;
    still_to_keep_ = 1;
  } else {
    keep_recent();
    still_to_keep_ = lines_after;
  }
  remember_last_traceback();
  if (still_to_keep_ > 0) {
    --still_to_keep_;
    keep(line_, number_);
  } else {
    Line& slot = recent_.at(passed_over_++ % recent_.size());
    std::swap(slot.text, line_);
    slot.number = number_;
  }
  line_.clear();
}

void LogCondenser::remember_last_traceback() {
  constexpr std::size_t longest = 400;
  constexpr std::size_t longest_chain_link = 4;
  if (contains(line_, traceback_heading)) {
    const auto ends_link = [](const Line& line) { return is_between_exceptions(line.text); };
    const auto last_lines = last_traceback_.end() -
                            static_cast<std::ptrdiff_t>(std::min(last_traceback_.size(), longest_chain_link));
    if (last_traceback_.size() > longest / 2 || std::none_of(last_lines, last_traceback_.end(), ends_link))
      last_traceback_.clear();
  } else if (last_traceback_.empty() || last_traceback_.size() == longest) {
    return;
  }
  last_traceback_.push_back({line_, number_});
}

bool LogCondenser::is_news(std::string_view line) {
  // A package list may be printed before and after an upgrade.
  constexpr unsigned most_repeats = 8;
  constexpr std::uint64_t fnv_prime = 0x100000001b3;
  std::uint64_t shape = 0;
  const std::vector<std::size_t> hits = signatures_.found_in(line);
  bool is_first_match = false;
  for (const std::size_t hit : hits) {
    shape = (shape ^ (hit + 1)) * fnv_prime;
    if (has(matched_, hit)) continue;
    matched_.push_back(hit);
    is_first_match = true;
  }
  const std::size_t kept = log_.text.size();
  if (is_first_match || kept > room_for_failures) return is_first_match;
  if (kept > room_for_any && hits.empty() && !may_tell_of_failure(line)) return false;
  for (const char c : line) shape = is_digit(c) ? shape : (shape ^ static_cast<unsigned char>(c)) * fnv_prime;
  unsigned& times = times_seen_[shape];
  if (times >= (kept > room_for_any ? 1 : most_repeats)) return false;
  ++times;
  return true;
}

void LogCondenser::keep(std::string_view text, std::size_t number) {
  log_.text.append(text).push_back('\n');
  log_.numbers.push_back(number);
}

void LogCondenser::keep_recent() {
  const std::size_t first = passed_over_ - std::min(passed_over_, recent_.size());
  // Mark the gap with "...", so that a package list around it is not taken for whole.
  if (first > 0) keep("...", log_.numbers.empty() ? 1 : log_.numbers.back());
  for (std::size_t i = first; i < passed_over_; ++i)
    keep(recent_.at(i % recent_.size()).text, recent_.at(i % recent_.size()).number);
  passed_over_ = 0;
}

Log LogCondenser::finish() {
  if (!line_.empty()) end_line();
  const std::size_t kept_until = log_.numbers.empty() ? 0 : log_.numbers.back();
  const std::size_t first_recent = passed_over_ - std::min(passed_over_, recent_.size());
  const std::size_t kept_from =
      passed_over_ == 0 ? number_ : recent_.at(first_recent % recent_.size()).number;
  for (const Line& line : last_traceback_) {
    if (line.number <= kept_until || line.number >= kept_from) continue;
    if (&line == last_traceback_.data()) keep("...", line.number);
    keep(line.text, line.number);
  }
  keep_recent();
  log_.limits.emplace_back(
      log_.text.size() > room_for_any
          ? "the log is so long that, past its start, only tracebacks and known errors were read"
          : "the log is long, so lines that repeat an earlier one but for their digits were skipped");
  return std::move(log_);
}

}  // namespace tensordoctor
