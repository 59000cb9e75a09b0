#pragma once

#include <array>
#include <functional>

#include "probes/host/windows/win32.hpp"

namespace tensordoctor {

// A process whose output and errors come to us through pipes.
class Child {
 public:
  enum class Role {
    probe,                 // has no input of ours, and dies with us, with all that it started
    users_command,         // has our input, and is looked for on PATH
    users_command_merged,  // the same, with both its streams in stream 1
  };

  static HostResult<Child> start(const Command& command, Role role);

  // Hands on what arrives, as stream 0 or 1, until the process ends. False if `goes_on` stops it first.
  bool follow(const std::function<void(std::size_t, std::string_view)>& take,
              const std::function<bool()>& goes_on) const;

  void kill() const { ::TerminateProcess(process_.get(), 1); }

  // A crash is given as the signal that it would be elsewhere.
  [[nodiscard]] CommandOutcome outcome() const;

 private:
  Handle job_ = owned(nullptr);
  Handle process_ = owned(nullptr);
  std::array<Handle, 2> readers_{owned(nullptr), owned(nullptr)};
};

// Undoes Child::outcome.
DWORD exit_status_of(const CommandOutcome& outcome);

}  // namespace tensordoctor
