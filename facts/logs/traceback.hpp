#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "facts/logs/log.hpp"

namespace tensordoctor {

struct Frame {
  enum class Place { own_code, standard_library, package };

  Place place = Place::own_code;
  std::string module;  // in a package, dotted: "torch.nn.functional"
  std::string function;
  std::string source;
  std::string path;
  std::string line_number;
};

// An exception or a crash that a log shows.
struct Failure {
  std::string type;  // "ImportError"; "signal" for a crash; empty where only the message was quoted
  std::string line;
  Origin origin;
  std::vector<Frame> frames;  // the innermost last
  // It was caught, or its frames were found apart from it.
  bool is_doubtful = false;
};

constexpr std::size_t most_failures = 200;

struct FailureList {
  std::vector<Failure> failures;  // past the limit, the first and the last
  std::size_t left_out = 0;
};

// A quick test that rules out most lines of a long log, before the slower parsing.
bool may_tell_of_failure(std::string_view line);

// Whose file this is, by the folders in its path.
Frame frame_at(std::string_view path);

// Understands the tracebacks of Python, IPython and faulthandler, and pytest's short ones. plain_log turns
// the other forms into these. Repeats are left out.
FailureList find_failures(const Log& log);

}  // namespace tensordoctor
