// Some programs show an exception before its frames. ComfyUI's report gives its type and message as fields,
// or in old releases the message under "Error occurred when executing NODE:". Streamlit puts it above
// "Traceback:".

#include "base/pattern.hpp"
#include "facts/logs/frame_line.hpp"
#include "facts/logs/plain/passes.hpp"

namespace tensordoctor {
namespace {

struct ReportedError {
  std::size_t message = 0;  // its first line
  std::string text;
};

std::optional<ReportedError> reported_error_at(const LogLines& lines, std::size_t at, std::string& type) {
  static const Pattern field(R"(^[\s>*-]*Exception (Type|Message):\** *(.*))", "Exception ");
  static const Pattern old_heading(R"(^[\s>`]*Error occurred when executing .*:\s*$)", "when executing");
  const auto exception = [&](std::string_view message) {
    return std::exchange(type, "Exception") + ": " + std::string(trim(message));
  };
  if (const Views found = field.match(lines[at].text); !found.empty()) {
    if (found[1] == "Message") return ReportedError{at, exception(found[2])};
    type = trim(found[2]);
  }
  if (at + 1 < lines.size() && trim(lines[at + 1].text) == "Traceback:" &&
      starts_with_exception(trim(lines[at].text)))
    return ReportedError{at, lines[at].text};
  if (!old_heading.found_in(lines[at].text)) return std::nullopt;
  for (std::size_t i = at + 1; i < std::min(lines.size(), at + 4); ++i) {
    if (python_frame_in(lines[i].text)) break;
    if (!trim(lines[i].text).empty()) return ReportedError{i, exception(lines[i].text)};
  }
  return std::nullopt;
}

struct LineRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

// Empty if the report was cut before its frames.
LineRange frames_after(const LogLines& lines, std::size_t message) {
  constexpr std::size_t longest_message = 60;
  const std::size_t limit = std::min(lines.size(), message + longest_message);
  std::size_t first = message + 1;
  for (; first < limit && !python_frame_in(lines[first].text); ++first) {
    if (holds_a_clue(lines[first].text, "Traceback (most\nException Message:\nwhen executing")) return {};
  }
  if (first == limit) return {};
  std::size_t end = first;
  for (std::size_t i = first; i < lines.size(); ++i) {
    const std::string_view text = lines[i].text;
    if (trim(text).empty()) continue;
    const bool is_source = i > first && (indentation_of(text) > indentation_of(lines[first].text) ||
                                         python_frame_in(lines[i - 1].text) || trim(text, " ^~").empty());
    if (contains(text, "```") || !(is_source || python_frame_in(text))) break;
    end = i + 1;
  }
  return {first, end};
}

}  // namespace

LogLines put_frames_first(LogLines lines) {
  std::string type = "Exception";
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto error = reported_error_at(lines, i, type);
    if (!error) continue;
    lines[error->message].text = error->text;
    const auto [first, end] = frames_after(lines, error->message);
    const auto place = [&](std::size_t index) { return lines.begin() + static_cast<std::ptrdiff_t>(index); };
    if (first < end) std::rotate(place(error->message), place(first), place(end));
    i = std::max(error->message + 1, end) - 1;
  }
  return lines;
}

}  // namespace tensordoctor
