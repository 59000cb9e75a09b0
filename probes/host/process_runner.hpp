#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "base/text.hpp"
#include "probes/host/host_error.hpp"

namespace tensordoctor {

struct Command {
  Strings arguments;                                            // the first is the program's path
  std::map<std::string, std::optional<std::string>> variables;  // changes; no value unsets
  std::chrono::milliseconds deadline{2000};
  // Take the output from `private_descriptor` and drop standard output, where vendor libraries print.
  bool private_pipe = false;
  std::string input_file;
  std::size_t largest_output = std::size_t{1} << 20;
};

struct CommandOutcome {
  enum class End { exited, signalled, timed_out, flooded };

  End end = End::exited;
  int code = 0;  // the exit status or the signal
  std::string output;
  std::string errors;

  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }
};

// Running programs. Safe to call from several threads.
class ProcessRunner {
 public:
  ProcessRunner() = default;
  ProcessRunner(const ProcessRunner&) = delete;
  ProcessRunner& operator=(const ProcessRunner&) = delete;
  virtual ~ProcessRunner() = default;

  // An error means that the program could not be started.
  [[nodiscard]] virtual HostResult<CommandOutcome> run(const Command& command) const = 0;
};

// "did not answer in 2 s", "exited with status 1: LAST LINE OF ITS ERRORS" and so on.
std::string describe_failure(const Command& command, const HostResult<CommandOutcome>& outcome);

}  // namespace tensordoctor
