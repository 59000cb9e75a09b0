#include "probes/host/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

#include "probes/host/interruption.hpp"
#include "probes/host/posix/descriptor.hpp"

namespace tensordoctor {
namespace {

using Clock = std::chrono::steady_clock;

std::array<std::atomic<pid_t>, 64> running_groups{};
std::atomic<int> children_starting = 0;
std::atomic<int> fatal_signal = 0;
std::atomic<bool> is_interrupted = false;
std::atomic<bool> is_work_halted = false;

void end_children() {
  for (const auto& group : running_groups) {
    if (const pid_t id = group.load(); id != 0) ::kill(-id, SIGKILL);
  }
}

void end_children_and_die(int signal_number) {
  end_children();
  (void)std::signal(signal_number, SIG_DFL);
  (void)std::raise(signal_number);
}

// A child that is starting has no id to kill yet, so its starter finishes the job. A second signal does not
// wait for that, in case the start hangs.
extern "C" void on_fatal_signal(int signal_number) {
  if (fatal_signal.exchange(signal_number) != 0 || children_starting == 0)
    end_children_and_die(signal_number);
}

extern "C" void on_survived_signal(int /*signal_number*/) { note_interruption(); }

void handle_fatal_signals() {
  static std::once_flag handlers;
  std::call_once(handlers, [] {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
      if (std::signal(number, on_fatal_signal) == SIG_IGN) (void)std::signal(number, SIG_IGN);
    }
  });
}

// Puts `to` in the slot that holds `from`; 0 marks a free slot.
void swap_running_group(pid_t from, pid_t to) {
  for (auto& group : running_groups) {
    if (pid_t expected = from; group.compare_exchange_strong(expected, to)) return;
  }
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  bool open() { return open_pipe(reader, writer); }

  void read_into(std::string& text) {
    std::array<char, 16384> buffer{};
    const auto count = ::read(reader.get(), buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0 || (count < 0 && errno != EINTR)) reader.reset();
  }
};

Strings child_environment(const Command& command) {
  Strings entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!command.variables.contains(std::string(cut(*entry, "=").first))) entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : command.variables) {
    if (value) entries.push_back(name + "=" + *value);
  }
  return entries;
}

HostResult<pid_t> spawn(const Command& command, const Pipe& output, const Pipe& errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, errors.writer.get(), STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.writer.get(),
                                   command.private_pipe ? private_descriptor : STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO,
                                   command.input_file.empty() ? "/dev/null" : command.input_file.c_str(),
                                   O_RDONLY, 0);
  if (command.private_pipe)
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  Strings arguments = command.arguments;
  Strings environment = child_environment(command);
  pid_t child = 0;
  const int error = ::posix_spawn(&child, arguments.front().c_str(), &actions, &attributes,
                                  as_argv(arguments).data(), as_argv(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return host_failure(error);
  return child;
}

// No signal can fall between the child's start and our noting its id.
HostResult<pid_t> start_group(const Command& command, const Pipe& output, const Pipe& errors) {
  handle_fatal_signals();
  ++children_starting;
  HostResult<pid_t> child =
      fatal_signal == 0 && !is_work_halted ? spawn(command, output, errors) : host_failure(EINTR);
  if (child) swap_running_group(0, *child);
  if (is_work_halted) end_children();
  if (--children_starting == 0 && fatal_signal != 0) end_children_and_die(fatal_signal);
  return child;
}

// Whether anything happened on either pipe within the wait.
bool read_pipes(Pipe& output, Pipe& errors, CommandOutcome& outcome, int wait_ms) {
  std::array<pollfd, 2> waits{{{output.reader.get(), POLLIN, 0}, {errors.reader.get(), POLLIN, 0}}};
  if (::poll(waits.data(), waits.size(), wait_ms) <= 0) return false;
  if (waits[0].revents != 0) output.read_into(outcome.output);
  if (waits[1].revents != 0) errors.read_into(outcome.errors);
  return true;
}

// Watches the child and not only its pipes, which a grandchild may keep open.
CommandOutcome await(pid_t child, Pipe& output, Pipe& errors, const Command& command) {
  const auto deadline = Clock::now() + command.deadline;
  constexpr int poll_ms = 20;
  CommandOutcome outcome;
  int status = 0;
  bool reaped = false;
  while (true) {
    const bool open = output.reader.get() >= 0 || errors.reader.get() >= 0;
    const bool active = open && read_pipes(output, errors, outcome, reaped ? 0 : poll_ms);
    if (reaped && !active) break;
    reaped = reaped || ::waitpid(child, &status, WNOHANG) != 0;
    const bool flooded = outcome.output.size() + outcome.errors.size() > command.largest_output;
    if (flooded || Clock::now() > deadline) {
      // No waiting after this: a caller of a wedged driver does not die.
      ::kill(-child, SIGKILL);
      outcome.end = flooded ? CommandOutcome::End::flooded : CommandOutcome::End::timed_out;
      return outcome;
    }
    if (!open && !reaped) std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
  outcome.end = WIFSIGNALED(status) ? CommandOutcome::End::signalled : CommandOutcome::End::exited;
  outcome.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  return outcome;
}

}  // namespace

void survive_interruptions() {
  handle_fatal_signals();
  // Without SA_RESTART, so that it also ends a wait for the user's answer.
  struct sigaction action {};
  action.sa_handler = on_survived_signal;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (struct sigaction earlier{};
        ::sigaction(number, &action, &earlier) == 0 && earlier.sa_handler == SIG_IGN)
      ::sigaction(number, &earlier, nullptr);
  }
}

void note_interruption() {
  if (is_interrupted.exchange(true)) return;
  is_work_halted = true;
  end_children();
}

bool was_interrupted() { return is_interrupted; }

void resume_work() { is_work_halted = false; }

HostResult<CommandOutcome> run_process(const Command& command) {
  Pipe output;
  Pipe errors;
  if (!output.open() || !errors.open()) return host_failure();
  const auto child = start_group(command, output, errors);
  if (!child) return tl::unexpected<HostError>(child.error());
  output.writer.reset();
  errors.writer.reset();
  auto outcome = await(*child, output, errors, command);
  swap_running_group(*child, 0);
  return outcome;
}

}  // namespace tensordoctor
