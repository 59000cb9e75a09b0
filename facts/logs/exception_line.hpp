#pragma once

// Whether one line tells of an exception or a crash.

#include <optional>
#include <string_view>

namespace tensordoctor {

// Where a line stands. The surer it is to end a traceback, the less its exception's name need look like one.
enum class LinePlace {
  anywhere,
  near_frames,      // a few lines after a frame
  ends_traceback,   // and under a heading, or marked by pytest
  ends_for_certain  // and straight after the last frame's source
};

// The exception's name, which is empty where only its message was quoted. Nothing if there is no exception.
std::optional<std::string_view> exception_in(std::string_view line, LinePlace place);

// SIGILL, SIGSEGV or SIGABRT, as shells, launchers and faulthandler say it.
bool tells_of_crash(std::string_view line);

}  // namespace tensordoctor
