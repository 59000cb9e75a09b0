#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/plain/passes.hpp"

namespace tensordoctor {
namespace {

bool has_words(std::string_view text) { return std::any_of(text.begin(), text.end(), is_letter); }

bool is_run_together(std::string_view line) {
  if (const auto frame = python_frame_in(line)) {
    const auto rest = trim(after(line, frame->whole));
    // A launcher may add a remark in brackets.
    const bool is_remark = rest.starts_with('[') && rest.ends_with(']') && !contains(rest, "File \"");
    // Or the frame may be wrapped, and go on in the next line.
    const bool is_wrapped =
        frame->line_number.empty() || rest.size() <= 3 || (rest.starts_with('<') && !contains(rest, " "));
    return (has_words(rest) && !is_remark && !is_wrapped) || contains(line, traceback_heading);
  }
  const std::size_t arrow = line.find("-> ");
  return arrow != std::string_view::npos && is_digit(line.substr(arrow).size() > 3 ? line[arrow + 3] : ' ') &&
         holds_a_clue(line.substr(0, arrow), ".py:\n.py in\nCell In[\nTraceback (most");
}

// Where an exception starts in the text after a frame, even with no space left before it.
std::size_t start_of_exception(std::string_view text) {
  static const Pattern spaced(R"((?:^|[\s^~)])((?:[a-z_]\w*\.)*(?:[A-Z][A-Za-z0-9]*)?(?:Error|Exception): ))",
                              ": ");
  static const Pattern glued(R"(((?:OS|[A-Z][a-z]+)+Error: ))", "Error: ");
  static const Pattern any_name(R"((?:^|\s)((?:[a-z_]\w*\.)+[A-Z]\w+: ))", ": ");
  for (const Pattern* pattern : {&spaced, &glued, &any_name}) {
    if (const Views found = pattern->match(text); !found.empty()) return offset_in(text, found[1]);
  }
  return text.size();
}

class TracebackSplitter {
 public:
  TracebackSplitter(const LogLine& line, LogLines& lines) : line_(line), lines_(lines) {}

  void split() {
    static const Pattern opening(
        R"((File "[^"]+", line \d+)|(-+> ?(\d+) )|(?:\w+ {2,})?Traceback \(most recent call last\):?)"
        R"(|(?:During handling of|The) (?:the )?above exception[\w ,]+:)"
        R"(|(Cell In ?\[\d+\], line \d+|File \S+\.pyx?:\d+(?:, in [\w.<>]+)?|\S+(?:\.py|>) in (?:<[\w :]+>|\w+\()))");
    std::string_view rest = line_.text;
    for (Views found; !(found = opening.match(rest)).empty();) {
      const std::size_t start = offset_in(rest, found[0]);
      const auto frame = found[1].empty() ? std::nullopt : python_frame_in(rest.substr(start));
      const auto piece = frame ? frame->whole : found[0];
      add_between(rest.substr(0, start));
      rest = after(rest, piece);
      arrow_ = found[2];
      next_number_ = " " + std::to_string(parse_number(found[3]).value_or(0) + 1) + " ";
      follows_ = frame || !arrow_.empty() ? Follows::source : Follows::other;
      if (!found[4].empty()) follows_ = Follows::listing;
      if (arrow_.empty()) add(frame ? "  " : "", piece);
    }
    add_between(rest);
  }

 private:
  enum class Follows { other, source, listing };

  void add(std::string_view indentation, std::string_view text) {
    if (!trim(text).empty()) lines_.push_back(line_.with(std::string(indentation).append(trim(text))));
  }

  void add_between(std::string_view text) {
    const std::size_t exception = follows_ == Follows::other ? 0 : start_of_exception(text);
    std::string_view source = trim(text.substr(0, exception));
    while (source.ends_with('^') || source.ends_with('~')) source.remove_suffix(1);
    if (!arrow_.empty()) add(arrow_, cut(source, next_number_).first);
    if (arrow_.empty() && follows_ == Follows::source) add("    ", source);
    add("", text.substr(exception));
  }

  const LogLine& line_;
  LogLines& lines_;
  Follows follows_ = Follows::other;  // what the text after the last piece is
  std::string_view arrow_;            // of IPython's listing, if that was the last piece
  std::string next_number_;           // at which the marked line of that listing ends
};

// Where text follows the last of tqdm's bars. A bar never ends its line.
std::size_t end_of_progress_bar(std::string_view line) {
  static const Pattern bar(R"(^.*\[[\d:]+(?:<[\d:?]+)?, [^\]]*(?:/s|s/it)[^\]]*\] *[A-Za-z/\[])",
                           "/s]\n/s,\ns/it");
  const Views found = trim_end(line).ends_with(']') ? Views{} : bar.match(line);
  return found.empty() ? 0 : found[0].size() - 1;
}

}  // namespace

LogLines restore_line_breaks(LogLines lines) {
  LogLines restored;
  restored.reserve(lines.size());
  for (auto& line : lines) {
    if (const std::size_t end = end_of_progress_bar(line.text); end > 0) {
      restored.push_back(line.with(std::string_view(line.text).substr(0, end)));
      line.text.erase(0, end);
    }
    if (is_run_together(line.text)) {
      TracebackSplitter(line, restored).split();
    } else {
      restored.push_back(std::move(line));
    }
  }
  return restored;
}

}  // namespace tensordoctor
