// A frame that is broken in the middle shows that a traceback was wrapped, and at which width.

#include "facts/logs/plain/wrapping.hpp"

#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"

namespace tensordoctor {
namespace {

std::string_view first_word(std::string_view text) {
  consume_while(text, is_space);
  return consume_while(text, [](char c) { return !is_space(c); });
}

std::string_view last_word(std::string_view text) { return trim(text).substr(trim(text).rfind(' ') + 1); }

bool opens_frame(std::string_view line) { return trim(line).starts_with("File \"") || trim(line) == "File"; }

// A frame, an exception, a fence, a prompt or a log's next entry.
bool starts_afresh(std::string_view line) {
  static const Pattern start(
      R"(^(?:```|~~~|[$#>] |>>>|\(\S+\) \S*[@:$]|PS \S|[A-Z]:\\[^>]*>|[\w.-]+@[\w.-]+[: ]|\[?\d+[-:/]\d\d[-:/]|\xE2[\x94\x95]))");
  line = trim(line);
  return line.empty() || opens_frame(line) || starts_with_exception(line) ||
         contains(line, traceback_heading) || is_between_exceptions(line) || start.found_in(line);
}

// Whether a word that ends a full line was too long for one, and goes on in the next.
bool is_cut_short(std::string_view word) {
  return (word.find_first_of("/\\") != std::string_view::npos || contains(word, "_Z")) &&
         !contains(":,)'\"", word.substr(word.size() - 1));
}

bool closes_what_was_opened(std::string_view word, std::string_view next) {
  if (word.size() < 2 || !contains("('\"", word.substr(0, 1))) return false;
  const std::string_view close = word.front() == '(' ? ")" : word.substr(0, 1);
  return !contains(word.substr(1), close) && contains(next, close);
}

// Where the words alone show that a line goes on.
std::optional<std::string_view> joint_by_words(std::string_view word, std::string_view next) {
  if (closes_what_was_opened(word, first_word(next))) return "";
  const bool dangles = has(Views{"name", "from", "named", "attribute", "argument", "symbol:"}, word);
  next = trim(next);
  if ((dangles && (next.starts_with('\'') || next.starts_with('_'))) || next.starts_with("(/")) return " ";
  return std::nullopt;
}

// What belongs between two lines that were one. Nothing if they were two.
std::optional<std::string_view> joint_between(const LogLine& line, const LogLine& next, Wrapping wrapping) {
  if (trim(line.text).empty() || starts_afresh(next.text)) return std::nullopt;
  const std::size_t width = width_of(line);
  const auto word = last_word(line.text);
  const auto by_words = joint_by_words(word, next.text);
  if (wrapping.cuts_words && width == wrapping.width)
    return is_space(next.text.front()) ? " " : by_words.value_or("");
  if (indentation_of(next.text) > indentation_of(line.text)) return std::nullopt;
  if (by_words || wrapping.width == 0) return by_words;
  if (wrapping.cuts_words) return width + 1 == wrapping.width ? std::optional(" ") : std::nullopt;
  if (width > wrapping.width || width + first_word(next.text).size() < wrapping.width) return std::nullopt;
  const bool ends_in_hyphen = word.size() > 2 && word.ends_with('-');
  return (width == wrapping.width && is_cut_short(word)) || ends_in_hyphen ? "" : " ";
}

struct BrokenFrame {
  std::size_t last = 0;
  std::string text;
};

std::optional<BrokenFrame> broken_frame_at(const LogLines& lines, std::size_t first) {
  constexpr std::size_t most_pieces = 12;
  static const Pattern whole(R"re(^File ?"([^"]+)" ?, ?line ?(\d+) ?,? ?i?n? ?(<\w+>|[\w.]*)$)re");
  static const Pattern tail(R"(^(?:\d*,? ?i?n? )?[\w<>.]+$)");
  if (!opens_frame(lines[first].text)) return std::nullopt;
  std::string text(trim(lines[first].text));
  const auto frame = python_frame_in(text);
  if (frame && !frame->function.empty() && !text.ends_with(" in") &&
      !after(text, frame->whole).starts_with(" <"))
    return std::nullopt;
  for (std::size_t i = first + 1; i < std::min(lines.size(), first + most_pieces); ++i) {
    const auto piece = trim(lines[i].text);
    const bool is_source = indentation_of(lines[i].text) > indentation_of(lines[first].text);
    if (piece.empty() || opens_frame(piece) || (whole.found_in(text) && (is_source || !tail.found_in(piece))))
      break;
    text += piece;
    if (const Views found = whole.match(text); !found.empty() && !found[3].empty())
      return BrokenFrame{i, python_frame_text(found[1], found[2], found[3])};
  }
  return std::nullopt;
}

// One traceback, from its first frame to the first line of its exception.
class WrappedTraceback {
 public:
  WrappedTraceback(const LogLines& lines, std::size_t first) : lines_(lines), first_(first), last_(first) {
    constexpr std::size_t longest_source = 16;
    for (std::size_t i = first; i < lines.size() && i <= last_ + longest_source && !has_exception_; ++i) {
      const auto broken = broken_frame_at(lines, i);
      has_exception_ = !broken && starts_with_exception(trim(lines[i].text));
      if (!broken && !has_exception_ && !opens_frame(lines[i].text)) continue;
      for (; broken && i < broken->last; ++i) breaks_.push_back(i);
      last_ = i;
    }
  }

  // Returns the place of the last line that it used.
  std::size_t append_to(LogLines& joined) const {
    const Wrapping wrapping = measure();
    std::size_t i = first_;
    for (; i <= last_; ++i) {
      LogLine& line = joined.emplace_back(lines_[i]);
      if (const auto broken = breaks_.empty() ? std::nullopt : broken_frame_at(lines_, i)) {
        line.text = line.text.substr(0, indentation_of(line.text)).append(trim(broken->text));
        i = broken->last;
      }
      // A frame that just fills its line is followed by its source, and a name never has a space in it.
      const bool is_whole_frame = opens_frame(line.text) && (!wrapping.cuts_words || i + 1 == lines_.size() ||
                                                             indentation_of(lines_[i + 1].text) > 0);
      if (!is_whole_frame && (wrapping.width > 0 || (i == last_ && has_exception_)))
        i = append_continuation(line.text, lines_, i, wrapping);
    }
    return i - 1;
  }

 private:
  [[nodiscard]] Wrapping measure() const {
    Wrapping wrapping{.cuts_words = true};
    for (std::size_t i = first_; i <= last_; ++i)
      wrapping.width = std::max(wrapping.width, width_of(lines_[i]));
    if (breaks_.empty()) {
      // The widths that terminals start with.
      const bool fills_terminal = (wrapping.width == 80 || wrapping.width == 120) && has_exception_ &&
                                  width_of(lines_[last_]) == wrapping.width;
      return fills_terminal ? wrapping : Wrapping{};
    }
    for (const std::size_t i : breaks_) {
      const std::size_t width = width_of(lines_[i]);
      if (width + 1 + first_word(lines_[i + 1].text).size() < wrapping.width) return {};
      wrapping.cuts_words = wrapping.cuts_words && width + 1 >= wrapping.width;
    }
    return wrapping;
  }

  const LogLines& lines_;
  std::size_t first_;
  std::size_t last_;
  bool has_exception_ = false;
  std::vector<std::size_t> breaks_;  // the lines that end in the middle of a frame
};

}  // namespace

std::size_t width_of(const LogLine& line) {
  const auto text = trim_end(line.text);
  const auto starts_character = [](unsigned char c) { return c >> 6 != 2; };
  return line.margin + static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_character));
}

std::size_t append_continuation(std::string& text, const LogLines& lines, std::size_t last,
                                Wrapping wrapping) {
  constexpr std::size_t most_pieces = 60;
  for (const std::size_t end = std::min(lines.size(), last + most_pieces); last + 1 < end; ++last) {
    const auto joint = joint_between(lines[last], lines[last + 1], wrapping);
    if (!joint) break;
    text.resize(trim_end(text).size());
    text.append(*joint).append(trim(lines[last + 1].text));
  }
  return last;
}

LogLines join_wrapped_lines(LogLines lines) {
  LogLines joined;
  joined.reserve(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (opens_frame(lines[i].text)) {
      i = WrappedTraceback(lines, i).append_to(joined);
      continue;
    }
    LogLine& line = joined.emplace_back(lines[i]);
    if (starts_with_exception(trim(line.text))) i = append_continuation(line.text, lines, i, {});
  }
  return joined;
}

}  // namespace tensordoctor
