#pragma once

// What single lines of a traceback look like.

#include <optional>
#include <string_view>

namespace tensordoctor {

constexpr std::string_view traceback_heading = "Traceback (most recent call last)";

// The line that opens a frame, as views into it.
struct FrameLine {
  std::string_view whole;
  std::string_view path;
  std::string_view line_number;
  std::string_view function;
  bool has_listing = false;  // numbered lines follow it, as in IPython, and not one line of source
};

// The first `File "PATH", line N, in FUNCTION` anywhere in the text.
std::optional<FrameLine> python_frame_in(std::string_view text);

// Python's, IPython's or pytest's, in a line without its indentation.
std::optional<FrameLine> frame_in(std::string_view line);

// The source in a line of a listing that is marked as the one that ran: "---> 12 import torch".
std::optional<std::string_view> marked_source_in(std::string_view line);

// Whether a line without its indentation starts like "ValueError: " or "queue.Empty", as no source does.
bool starts_with_exception(std::string_view line);

// Whether the line holds the words that Python puts between chained exceptions.
bool is_between_exceptions(std::string_view line);

std::size_t indentation_of(std::string_view line);

}  // namespace tensordoctor
