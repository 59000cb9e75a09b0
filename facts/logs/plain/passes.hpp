#pragma once

// The steps of plain_log, in their order.

#include <string>
#include <string_view>
#include <vector>

namespace tensordoctor {

struct LogLine {
  std::string text;
  std::size_t number = 0;  // in the file
  std::size_t margin = 0;  // the length of the prefix that was removed
  std::size_t writer = 0;  // a hash of that prefix without its clock; 0 if there was none

  // Other text from the same place.
  [[nodiscard]] LogLine with(std::string_view other) const {
    return {std::string(other), number, margin, writer};
  }
};

using LogLines = std::vector<LogLine>;

// Appends the lines of `text`. A carriage return ends a line too, since a progress bar redraws after one.
void append_lines(LogLines& lines, std::string_view text, std::size_t number);

// The stored outputs, and the commands that they answer.
bool is_notebook(std::string_view text);
LogLines notebook_lines(std::string_view text);

// Takes output out of JSON records and other quoted strings.
LogLines unpack_records(LogLines lines);

// Splits a traceback that was pasted as one line, and what was printed straight after a progress bar.
LogLines restore_line_breaks(LogLines lines);

// Learns prefixes from the lines of tracebacks, and sorts out tracebacks that processes wrote at once.
LogLines remove_prefixes(LogLines lines);

LogLines rewrite_rich(LogLines lines);
LogLines rewrite_pytest(LogLines lines);

// Joins the lines of a traceback that a terminal or an editor wrapped.
LogLines join_wrapped_lines(LogLines lines);

// For ComfyUI's reports and Streamlit's pages.
LogLines put_frames_first(LogLines lines);

// Puts on an exception's line what other lines say of it.
LogLines complete_messages(LogLines lines);

// Where a sentence ends by quoting a message, repeats that on a line of its own, as it was printed.
LogLines add_quoted_messages(LogLines lines);

// The frame in Python's words, without its source.
std::string python_frame_text(std::string_view path, std::string_view line_number, std::string_view function);

}  // namespace tensordoctor
