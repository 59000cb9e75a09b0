// rich draws a traceback in a box, with a listing and perhaps the variables of each frame, and wraps the
// exception under it.

#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/plain/wrapping.hpp"

namespace tensordoctor {
namespace {

// What is between the sides of a box, or of boxes inside each other. Nothing if the line has no sides.
std::optional<std::string_view> inside_box(std::string_view line) {
  line = trim(line);
  const std::string_view side = line.starts_with('|') ? "|" : "│";
  if (!line.starts_with(side)) return std::nullopt;
  while (consume(line, side)) {
    if (line.ends_with(side)) line.remove_suffix(side.size());
    line = trim(line);
  }
  return line;
}

bool is_box_top(std::string_view text) { return text.starts_with("╭") || text.starts_with("┌"); }
bool is_box_bottom(std::string_view text) { return text.starts_with("╰─") || text.starts_with("└─"); }
bool is_ascii_edge(std::string_view text) { return text.starts_with("+-") && text.ends_with("-+"); }

class RichRewriter {
 public:
  explicit RichRewriter(LogLines& lines) : lines_(lines) {}

  LogLines rewrite() {
    plain_.reserve(lines_.size());
    for (; at_ < lines_.size(); ++at_) {
      const auto inside = inside_box(lines_[at_].text);
      const auto text = inside.value_or(trim(lines_[at_].text));
      const bool is_edge = (is_box_top(text) && (text.ends_with("╮") || text.ends_with("┐"))) ||
                           is_box_bottom(text) || is_ascii_edge(text);
      if (is_edge && contains(text, traceback_heading)) {
        plain_.push_back(lines_[at_].with(std::string(traceback_heading) + ":"));
        in_box_ = true;
        in_variables_ = false;
      } else if (in_box_ && is_edge) {
        read_edge(text);
      } else if (inside && !in_variables_ && read_frame()) {
        in_box_ = true;
      } else if (inside && in_box_) {
        read_listing(text);
      } else {
        in_box_ = in_box_ && text.empty();
        in_variables_ = in_variables_ && in_box_;
        plain_.push_back(std::move(lines_[at_]));
      }
    }
    return std::move(plain_);
  }

 private:
  void read_edge(std::string_view edge) {
    if (contains(edge, " locals ")) {
      in_variables_ = true;
    } else if (!std::exchange(in_variables_, false)) {
      in_box_ = false;
      read_exception(width_of(lines_[at_].with(edge)));
    }
  }

  // "PATH:LINE in FUNCTION", which may be broken anywhere.
  bool read_frame() {
    constexpr std::size_t most_pieces = 8;
    static const Pattern frame(R"(^(\S.*\.pyx?|<[^>]+>):(\d+) ?in ?([\w<>.]+)$)", ".py\n>:");
    std::string text;
    for (std::size_t i = at_; i < std::min(lines_.size(), at_ + most_pieces); ++i) {
      if (lines_[i].text.empty()) continue;  // some ways of saving a file double its line ends
      const auto piece = inside_box(lines_[i].text).value_or("");
      // Neither a listing, nor a row of a table.
      if (piece.empty() || piece.starts_with("❱") || holds_a_clue(piece, "│\n|") ||
          (i == at_ && (is_digit(piece.front()) || piece.starts_with("in ") || piece.starts_with("... "))))
        break;
      const Views found = frame.match(text += piece);
      if (found.empty()) continue;
      plain_.push_back(lines_[at_].with(python_frame_text(found[1], found[2], found[3])));
      at_ = i;
      return true;
    }
    return false;
  }

  void read_listing(std::string_view text) {
    // Where its mark cannot be encoded, Python escapes it; on old Windows consoles it is ">".
    if (in_variables_ || !(consume(text, "❱") || consume(text, "\\u2771") || consume(text, ">"))) return;
    text = trim(text);
    if (consume_while(text, is_digit).empty()) return;
    text = trim(text);
    while (consume(text, "│")) text = trim(text);
    plain_.push_back(lines_[at_].with("    " + std::string(text)));
  }

  void read_exception(std::size_t box_width) {
    constexpr std::size_t longest = 40;
    LogLines message;
    for (std::size_t i = at_ + 1; i < std::min(lines_.size(), at_ + longest); ++i) {
      const auto text = inside_box(lines_[i].text).value_or(lines_[i].text);
      if (trim(text).empty() || is_box_top(text) || is_box_bottom(text)) break;
      message.push_back(lines_[i].with(text));
    }
    if (message.empty()) return;
    // The box may be narrower than the console. rich leaves the space at which it broke a line.
    Wrapping wrapping{box_width};
    if (message.size() > 1 && message[0].text.ends_with(' '))
      wrapping.width = std::max({box_width, width_of(message[0]), width_of(message[1])});
    LogLine& line = plain_.emplace_back(message[0]);
    at_ += 1 + append_continuation(line.text, message, 0, wrapping);
  }

  LogLines& lines_;
  LogLines plain_;
  std::size_t at_ = 0;
  bool in_box_ = false;
  bool in_variables_ = false;
};

}  // namespace

LogLines rewrite_rich(LogLines lines) { return RichRewriter(lines).rewrite(); }

}  // namespace tensordoctor
