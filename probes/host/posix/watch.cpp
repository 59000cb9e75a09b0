#include "probes/host/watch.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <list>

#include "probes/host/interruption.hpp"
#include "probes/host/posix/group_witness.hpp"
#include "probes/host/posix/process_tree.hpp"
#include "probes/host/posix/stream_tap.hpp"

namespace tensordoctor {
namespace {

std::atomic<pid_t> watched_child = 0;
std::atomic<const GroupWitness*> group_witness = nullptr;
std::atomic<int> wake_up_descriptor = -1;
std::atomic<bool> was_told_to_suspend = false;
std::atomic<int> stopping_signal = 0;

bool is_from_a_process(const siginfo_t& info) {
#ifdef __linux__
  return info.si_code <= 0;
#else
  return info.si_pid != 0;
#endif
}

bool is_crash(int number) {
  return has(std::array{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGABRT}, number);
}

// In the handler, so that a reader who has stopped reading cannot hold a signal up.
extern "C" void forward_signal(int number, siginfo_t* info, void* /*context*/) {
  const int interrupted_errno = errno;
  const pid_t child = watched_child;
  const bool was_sent = is_from_a_process(*info);
  const bool is_our_own = was_sent && info->si_pid == ::getpid();
  if (is_crash(number) && (!was_sent || is_our_own)) {
    (void)std::signal(number, SIG_DFL);
    return;
  }
  if (child != 0 && number != SIGCHLD && !is_our_own) {
    const bool has_reached_command =
        group_witness.load()->also_got(number) && ::getpgid(child) == ::getpgrp();
    const bool is_from_command = was_sent && info->si_pid == child;
    if (!has_reached_command && !is_from_command) ::kill(child, number);
  }
  if (number == SIGTSTP) was_told_to_suspend = true;
  if (number == SIGINT || number == SIGTERM || number == SIGHUP) stopping_signal = number;
  const auto byte = static_cast<char>(number);
  [[maybe_unused]] const auto written = ::write(wake_up_descriptor, &byte, 1);
  errno = interrupted_errno;
}

// While one of these lives, every signal that we get goes on to the command, and can be read from `queue`.
class SignalForwarder {
 public:
  // Signals are held back until `release`.
  SignalForwarder() {
    sigset_t all;
    sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &earlier_mask_);
    if (open_pipe(queue, writer_)) ::fcntl(writer_.get(), F_SETFL, O_NONBLOCK);
    wake_up_descriptor = writer_.get();
    struct sigaction action {};
    action.sa_sigaction = forward_signal;
    action.sa_flags = SA_SIGINFO;
    action.sa_mask = all;
    for (int number = 1; number < NSIG; ++number) {
      // The terminal stops the whole job with these two.
      if (struct sigaction earlier{};
          number != SIGTTIN && number != SIGTTOU && ::sigaction(number, &action, &earlier) == 0)
        earlier_[number] = earlier;
    }
  }
  SignalForwarder(const SignalForwarder&) = delete;
  SignalForwarder& operator=(const SignalForwarder&) = delete;
  ~SignalForwarder() {
    watched_child = 0;
    restore();
    const auto earlier = earlier_.find(stopping_signal.exchange(0));
    if (earlier != earlier_.end() && earlier->second.sa_handler != SIG_IGN) note_interruption();
  }

  static void release(pid_t child) {
    watched_child = child;
    sigset_t none;
    sigemptyset(&none);
    ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
  }

  // Also for the command: under nohup, it must find the signal ignored.
  void restore() const {
    for (const auto& [number, action] : earlier_) ::sigaction(number, &action, nullptr);
    ::pthread_sigmask(SIG_SETMASK, &earlier_mask_, nullptr);
  }

  Descriptor queue;

 private:
  Descriptor writer_;
  sigset_t earlier_mask_{};
  std::map<int, struct sigaction> earlier_;
};

HostResult<pid_t> start_watched(Strings& arguments, int output, int errors, const SignalForwarder& signals) {
  Descriptor failure_reader;
  Descriptor failure_writer;
  if (!open_pipe(failure_reader, failure_writer)) return host_failure();
  const std::vector<char*> argv = as_argv(arguments);
  const pid_t child = ::fork();
  if (child < 0) return host_failure();
  if (child == 0) {
#ifdef __linux__
    // The one signal that we cannot catch and pass on.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (output != STDOUT_FILENO) ::dup2(output, STDOUT_FILENO);
    if (errors != STDERR_FILENO) ::dup2(errors, STDERR_FILENO);
    signals.restore();
    ::execvp(argv.front(), argv.data());
    const int error = errno;
    [[maybe_unused]] const auto written = ::write(failure_writer.get(), &error, sizeof error);
    ::_exit(1);
  }
  failure_writer.reset();
  int error = 0;
  if (::read(failure_reader.get(), &error, sizeof error) != sizeof error) return child;
  ::waitpid(child, nullptr, 0);
  return host_failure(error);
}

// A stream that is closed would lend its number to one of our pipes. The command finds it closed again.
void reserve_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY | O_CLOEXEC);
  }
}

// Whether any tap was ready.
bool pump_taps(std::list<StreamTap>& taps, int also, int wait_ms, std::size_t& bytes_read) {
  std::vector<pollfd> waits;
  for (const auto& tap : taps) waits.insert(waits.end(), {tap.wait(), tap.wait_for_reader_to_leave()});
  waits.push_back({also, POLLIN, 0});
  const int ready = ::poll(waits.data(), waits.size(), wait_ms);
  auto wait = waits.begin();
  for (auto& tap : taps) {
    if ((wait++)->revents != 0) bytes_read += tap.pump();
    if ((wait++)->revents != 0) tap.stop_relaying();
  }
  return ready != 0;
}

// The shell sees only us, so we stop when it stops the command.
void follow_suspension(int stop_signal) {
  if (stop_signal == SIGTSTP || was_told_to_suspend.exchange(false)) {
    was_told_to_suspend = false;
    struct sigaction by_default {};
    struct sigaction ours {};
    ::sigaction(SIGTSTP, &by_default, &ours);
    (void)std::raise(SIGTSTP);
    ::sigaction(SIGTSTP, &ours, nullptr);
  }
}

// The command shares our process group.
void kill_with_descendants(pid_t process) {
  ::kill(process, SIGSTOP);
  for (const pid_t child : children_of(process)) kill_with_descendants(child);
  ::kill(process, SIGKILL);
}

// Returns the command's wait status, or nothing if it had to be killed.
std::optional<int> relay_until_exit(pid_t child, std::list<StreamTap>& taps, const Descriptor& signals,
                                    std::optional<std::chrono::milliseconds> time_limit,
                                    PythonSpotter& spotter) {
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t bytes_read = 0;;) {
    int status = 0;
    if (const pid_t changed = ::waitpid(child, &status, WNOHANG | WUNTRACED); changed != 0) {
      if (changed < 0 || !WIFSTOPPED(status)) return status;
      follow_suspension(WSTOPSIG(status));
    }
    if (time_limit && std::chrono::steady_clock::now() > start + *time_limit) {
      kill_with_descendants(child);
      return std::nullopt;
    }
    spotter.look_under(child);
    pump_taps(taps, signals.get(), spotter.pause_ms(), bytes_read);
    char number = 0;
    if (pollfd queued{signals.get(), POLLIN, 0};
        ::poll(&queued, 1, 0) == 1 && ::read(signals.get(), &number, 1) == 1 && number == SIGWINCH) {
      for (const auto& tap : taps) tap.copy_window_size();
      // Again, now that its own terminal has the new size.
      ::kill(child, SIGWINCH);
    }
  }
}

// Passes on what the command wrote last. A daemon that it left behind does not hold us up, nor does a stalled
// reader once the command has been killed.
void drain(std::list<StreamTap>& taps, bool was_killed) {
  constexpr int patience_ms = 200;
  for (std::size_t bytes_read = 0; bytes_read < 4 * kept_tail;) {
    const bool is_writing =
        std::any_of(taps.begin(), taps.end(), [](const auto& tap) { return tap.has_pending(); });
    const int wait_for_reader = was_killed ? patience_ms : -1;
    if (!pump_taps(taps, -1, is_writing ? wait_for_reader : 0, bytes_read)) break;
  }
  for (auto& tap : taps) tap.finish();
}

// Set once, before the handlers that read it.
CommandOutcome::End final_end = CommandOutcome::End::exited;
int final_code = 0;

[[noreturn]] void end_as_recorded() {
  constexpr int shells_signal_offset = 128;
  if (final_end != CommandOutcome::End::signalled) ::_exit(final_code);
  // Our core would overwrite the command's.
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  (void)std::signal(final_code, SIG_DFL);
  SignalForwarder::release(0);
  (void)std::raise(final_code);
  ::_exit(shells_signal_offset + final_code);
}

extern "C" void end_despite_fault(int /*number*/) { end_as_recorded(); }

}  // namespace

HostResult<WatchedCommand> watch_command(Strings arguments, bool all_to_standard_error,
                                         std::optional<std::chrono::milliseconds> time_limit) {
  reserve_closed_streams();
  const GroupWitness witness;
  group_witness = &witness;
  // One tap for two streams that go to one place keeps their order.
  std::list<StreamTap> taps;
  if (!all_to_standard_error && !is_same_destination(STDOUT_FILENO, STDERR_FILENO))
    taps.emplace_back(STDOUT_FILENO);
  taps.emplace_back(STDERR_FILENO);
  // A file that was opened twice has two positions, and the command gets both.
  const bool keeps_own_output = !all_to_standard_error && taps.front().command_end() == STDERR_FILENO;

  std::optional<int> ending;
  PythonSpotter spotter;
  {
    const SignalForwarder signals;
    if (signals.queue.get() < 0) return host_failure();
    const auto child = start_watched(arguments, keeps_own_output ? STDOUT_FILENO : taps.front().command_end(),
                                     taps.back().command_end(), signals);
    if (!child) return tl::unexpected<HostError>(child.error());
    for (auto& tap : taps) tap.close_command_end();
    SignalForwarder::release(*child);
    ending = relay_until_exit(*child, taps, signals.queue, time_limit, spotter);
  }
  const int status = ending.value_or(0);
  const auto earlier = std::signal(SIGPIPE, SIG_IGN);
  drain(taps, !ending || WIFSIGNALED(status));
  (void)std::signal(SIGPIPE, earlier);

  WatchedCommand watched{{WIFSIGNALED(status) ? CommandOutcome::End::signalled : CommandOutcome::End::exited,
                          WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
                          taps.size() > 1 ? taps.front().kept().text() : "", taps.back().kept().text()}};
  watched.pythons = spotter.seen();
  if (!ending) watched.outcome.end = CommandOutcome::End::timed_out;
  for (const auto& tap : taps) {
    watched.has_gap = watched.has_gap || tap.kept().has_gap();
    if (tap.write_error() != 0 && tap.write_error() != EPIPE)
      watched.write_error = std::generic_category().message(tap.write_error());
  }
  return watched;
}

void keep_outcome_through_faults(const CommandOutcome& outcome) {
  final_end = outcome.end;
  final_code = outcome.code;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPIPE, SIGXFSZ})
    (void)std::signal(number, end_despite_fault);
}

void end_like(const CommandOutcome& outcome) {
  keep_outcome_through_faults(outcome);
  (void)std::fflush(nullptr);
  end_as_recorded();
}

}  // namespace tensordoctor
