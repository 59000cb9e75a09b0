// We know how some lines of a traceback, or of an installer's report, start. Whatever stands before that, and
// stands before the next line too, is a prefix.

#include <cctype>
#include <functional>
#include <map>

#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/plain/passes.hpp"

namespace tensordoctor {
namespace {

// What stands before the part of a line that a traceback's printer wrote. Empty if there is none.
std::string_view text_before_traceback(std::string_view line) {
  constexpr std::size_t longest = 400;
  static const Pattern known_start(
      R"((?:(?:\xE2\x94\x82 )*\xE2[\x94\x95].(?:\xE2\x94\x80)+ |\+-+ |\+ Exception Group )?Traceback \(most recent call last\)(?::| \xE2| -))"
      R"(|[\w.]+ +Traceback \(most recent call last\)\s*$)"
      R"(|={3,} (?:test session starts|FAILURES|ERRORS) =|(?:_ ){8}|\S+\.py:\d+: in \S+$)"
      R"(|error: subprocess-exited-with-error$|The conflict is caused by:$|The following packages are incompatible$|(?:\xC3\x97|error:) (?:No solution found when|Failed to (?:download and )?build `))",
      "Traceback (most\n== \n_ _ _ \n: in \nsubprocess-exited\nis caused by:\nare incompatible\nNo "
      "solution\nFailed to ");
  if (line.starts_with(traceback_heading)) return "";
  std::size_t start = line.find("File \"");
  if (start == std::string_view::npos) {
    const Views found = known_start.match(line);
    start = found.empty() ? 0 : offset_in(line, found[0]);
  }
  const auto before = line.substr(0, start);
  // One exception's message may be another's traceback.
  const auto last_word = trim(before).substr(trim(before).rfind(' ') + 1);
  const bool is_message = last_word != "Error:" && starts_with_exception(last_word);
  return start > longest || trim(before).empty() || is_message ? "" : before;
}

// Times, ranks and ids differ from line to line.
bool differ_only_in_numbers(std::string_view a, std::string_view b) {
  const auto is_id = [](std::string_view word) {
    return std::any_of(word.begin(), word.end(), is_digit) &&
           std::all_of(word.begin(), word.end(), [](unsigned char c) { return std::isxdigit(c) != 0; });
  };
  if (is_id(a) && is_id(b)) return true;
  while (!a.empty() || !b.empty()) {
    if (consume_while(a, is_letter) != consume_while(b, is_letter) ||
        consume_while(a, is_digit).empty() != consume_while(b, is_digit).empty())
      return false;
  }
  return true;
}

// The length of the line's own copy of a prefix, without the spaces after it. 0 if it has none.
std::size_t length_of_prefix(std::string_view prefix, std::string_view line) {
  const bool needs_space = is_space(prefix.back());
  std::string_view rest = line;
  for (prefix = trim(prefix); !prefix.empty(); consume_while(prefix, is_space)) {
    consume_while(rest, is_space);
    if (is_alphanumeric(prefix.front())) {
      const auto word = consume_while(prefix, is_alphanumeric);
      if (!differ_only_in_numbers(word, consume_while(rest, is_alphanumeric))) return 0;
    } else {
      if (!consume(rest, prefix.substr(0, 1))) return 0;
      prefix.remove_prefix(1);
    }
  }
  return needs_space && !rest.empty() && !is_space(rest.front()) ? 0 : line.size() - rest.size();
}

std::size_t writer_of_prefix(std::string_view prefix) {
  constexpr std::size_t longest_id = 8;
  const auto is_in_clock = [](char c) { return is_digit(c) || c == ':' || c == '.' || c == ','; };
  std::string writer;
  while (!prefix.empty()) {
    writer += consume_while(prefix, [](char c) { return !is_digit(c); });
    const auto number = trim(consume_while(prefix, is_in_clock), ":.,");
    if (number.size() <= longest_id && parse_number(number)) writer += number;
  }
  return std::hash<std::string>{}(writer) | 1U;
}

class PrefixRemover {
 public:
  explicit PrefixRemover(LogLines& lines) : lines_(lines) {}

  // Returns whether there was any.
  bool remove() {
    for (std::size_t i = 0; i < lines_.size(); ++i) i = learn_from(i);
    std::map<const std::string*, std::vector<Use>> uses;
    for (auto& line : lines_) {
      const auto [prefix, length] = longest_in(line.text);
      if (length > 0) uses[prefix].push_back({&line, length});
    }
    for (const auto& [prefix, own] : uses) strip(own);
    return has_stripped_;
  }

 private:
  struct Use {
    LogLine* line;
    std::size_t length;
  };

  [[nodiscard]] std::pair<const std::string*, std::size_t> longest_in(std::string_view line) const {
    std::pair<const std::string*, std::size_t> best{nullptr, 0};
    for (const auto& prefix : prefixes_) {
      if (const std::size_t length = length_of_prefix(prefix, line); length > best.second)
        best = {&prefix, length};
    }
    return best;
  }

  [[nodiscard]] bool is_repeated_after(std::size_t first, std::string_view prefix,
                                       std::size_t may_skip) const {
    for (std::size_t i = first + 1; i < lines_.size(); ++i) {
      if (length_of_prefix(prefix, lines_[i].text) > 0) return true;
      if (!lines_[i].text.empty() && may_skip-- == 0) break;
    }
    return false;
  }

  // Returns the last line that it dealt with.
  std::size_t learn_from(std::size_t first) {
    constexpr std::size_t most_prefixes = 32;
    constexpr std::size_t lines_of_others = 3;
    const std::string prefix(text_before_traceback(lines_[first].text));
    if (prefix.empty() || longest_in(lines_[first].text).second == trim_end(prefix).size()) return first;
    const bool is_distinctive =
        trim(prefix).size() > 1 && std::any_of(prefix.begin(), prefix.end(), is_alphanumeric);
    if (!is_repeated_after(first, prefix, is_distinctive ? lines_of_others : 0)) return first;
    if (is_distinctive) {
      if (prefixes_.size() < most_prefixes) prefixes_.push_back(prefix);
      return first;
    }
    // A mere "|" or "#" means other things elsewhere, so it goes only from this run of lines.
    std::vector<Use> run;
    std::size_t end = first;
    for (; end < lines_.size(); ++end) {
      const std::size_t length = length_of_prefix(prefix, lines_[end].text);
      if (length == 0 && !lines_[end].text.empty()) break;
      if (length > 0) run.push_back({&lines_[end], length});
    }
    strip(run);
    return std::max(first + 1, end) - 1;
  }

  // The spaces that all these lines have after the prefix are part of it.
  void strip(const std::vector<Use>& uses) {
    std::size_t gap = std::string::npos;
    for (const auto& [line, length] : uses) {
      const auto rest = trim_end(std::string_view(line->text).substr(length));
      if (!rest.empty()) gap = std::min(gap, indentation_of(rest));
    }
    for (const auto& [line, length] : uses) {
      const std::size_t end = length + std::min(gap, line->text.size() - length);
      if (line->writer == 0) line->writer = writer_of_prefix(std::string_view(line->text).substr(0, length));
      line->margin += end;
      line->text.erase(0, end);
      has_stripped_ = true;
    }
  }

  LogLines& lines_;
  Strings prefixes_;
  bool has_stripped_ = false;
};

// The lines of the traceback under a heading, among which other processes may have written theirs.
std::vector<std::size_t> lines_under_heading(const LogLines& lines, std::size_t heading) {
  constexpr std::size_t widest_gap = 500;
  std::vector<std::size_t> own;
  for (std::size_t i = heading + 1, last = heading; i < lines.size() && i <= last + widest_gap; ++i) {
    if (lines[i].writer != lines[heading].writer) continue;
    const std::string_view text = lines[i].text;
    const bool is_inside = text.empty() || is_space(text.front());
    if (contains(text, traceback_heading)) break;
    if (is_inside || !contains(cut(text, ": ").first, " ")) own.push_back(last = i);
    if (!is_inside) break;
  }
  return own;
}

}  // namespace

LogLines remove_prefixes(LogLines lines) {
  if (!PrefixRemover(lines).remove()) return lines;
  LogLines sorted;
  sorted.reserve(lines.size());
  std::vector<bool> is_moved(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (is_moved[i]) continue;
    const bool is_heading = lines[i].writer != 0 && lines[i].text.starts_with(traceback_heading);
    sorted.push_back(std::move(lines[i]));
    for (const std::size_t own : is_heading ? lines_under_heading(lines, i) : std::vector<std::size_t>{}) {
      sorted.push_back(std::move(lines[own]));
      is_moved[own] = true;
    }
  }
  return sorted;
}

}  // namespace tensordoctor
