#pragma once

#include <poll.h>
#include <termios.h>

#include <optional>
#include <string>

#include "probes/host/posix/descriptor.hpp"
#include "probes/host/watch.hpp"

namespace tensordoctor {

// Lets us read what a command writes to one of our streams, while changing as little as possible for it.
//
// A file is given to the command itself and read back afterwards, so failed writes, the order of two streams
// and background writers are just as without us. A pipe, socket or terminal cannot be read back, so the
// command gets one of our own, which we relay. Anything else is given to the command, and not read.
class StreamTap {
 public:
  explicit StreamTap(int destination);

  // What the command is to write to.
  [[nodiscard]] int command_end() const {
    return command_end_.get() >= 0 ? command_end_.get() : destination_;
  }
  void close_command_end() { command_end_.reset(); }

  // What to wait for before `pump`. The descriptor is negative if there is nothing to relay.
  [[nodiscard]] pollfd wait() const;
  // What to wait for before `stop_relaying`, after which the command's own writes fail as they would have.
  [[nodiscard]] pollfd wait_for_reader_to_leave() const {
    return {source_.get() < 0 ? -1 : destination_, 0, 0};
  }
  void stop_relaying();
  [[nodiscard]] bool has_pending() const { return !pending_.empty(); }
  // Reads or writes once. Returns how many bytes it read.
  std::size_t pump();

  void copy_window_size() const;

  // Once the command has ended. If what it left in the background still holds the relay, a process of our own
  // goes on relaying until that ends too.
  void finish();

  [[nodiscard]] const KeptOutput& kept() const { return kept_; }
  // The errno of the write that failed, or 0.
  [[nodiscard]] int write_error() const { return write_error_; }

 private:
  bool open_file_for_reading();
  bool open_terminal();
  void copy_terminal_modes();
  void read_file_back();
  void relay_in_background();

  int destination_;
  Descriptor command_end_;
  Descriptor source_;
  Descriptor file_;
  std::optional<termios> modes_;  // of our own terminal, as last seen
  off_t file_start_ = 0;
  std::string pending_;  // read, and not yet written
  KeptOutput kept_;
  int write_error_ = 0;
};

// Whether two descriptors lead to one file, pipe or terminal.
bool is_same_destination(int first, int second);

}  // namespace tensordoctor
