#include "probes/host/watch.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>

#include "probes/host/posix/descriptor.hpp"

namespace tensordoctor {
namespace {

// Carries one of the command's streams to ours.
class Relay {
 public:
  explicit Relay(int destination) : destination_(destination) {}

  bool open() {
    termios settings{};
    if (::tcgetattr(destination_, &settings) == 0) return open_terminal(settings);
    return open_pipe(source, child_end);
  }

  void copy_window_size() const {
    if (winsize size{}; ::ioctl(destination_, TIOCGWINSZ, &size) == 0)
      ::ioctl(source.get(), TIOCSWINSZ, &size);
  }

  // Returns how many bytes there were.
  std::size_t pump() {
    std::array<char, 65536> buffer{};
    const auto count = ::read(source.get(), buffer.data(), buffer.size());
    const std::string_view bytes(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    kept.add(bytes);
    // With our reader gone, closing gives the command the SIGPIPE that it would have had.
    if (count <= 0 || !pass_on(bytes)) source.reset();
    return bytes.size();
  }

  KeptOutput kept;
  Descriptor source;
  Descriptor child_end;

 private:
  bool open_terminal(termios settings) {
    source.reset(::posix_openpt(O_RDWR | O_NOCTTY));
    ::fcntl(source.get(), F_SETFD, FD_CLOEXEC);
    if (source.get() < 0 || ::grantpt(source.get()) != 0 || ::unlockpt(source.get()) != 0) return false;
    child_end.reset(::open(::ptsname(source.get()), O_RDWR | O_NOCTTY | O_CLOEXEC));
    // Our own terminal adds the carriage returns.
    settings.c_oflag &= ~static_cast<tcflag_t>(OPOST);
    copy_window_size();
    return ::tcsetattr(child_end.get(), TCSANOW, &settings) == 0;
  }

  [[nodiscard]] bool pass_on(std::string_view bytes) const {
    while (!bytes.empty()) {
      const auto count = ::write(destination_, bytes.data(), bytes.size());
      if (count < 0 && errno != EAGAIN && errno != EINTR) return false;
      if (pollfd room{destination_, POLLOUT, 0}; count < 0) ::poll(&room, 1, -1);
      bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
  }

  int destination_;
};

struct CaughtSignal {
  int number;
  bool is_from_terminal;
};

// While one of these lives, the signals that are meant for the command can be read from `queue`.
class SignalCatcher {
 public:
  SignalCatcher() {
    if (!open_pipe(queue, writer_)) return;
    ::fcntl(writer_.get(), F_SETFL, O_NONBLOCK);
    destination = writer_.get();
    struct sigaction action {};
    action.sa_sigaction = enqueue;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int number :
         {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2, SIGWINCH, SIGCHLD, SIGPIPE}) {
      ::sigaction(number, nullptr, &earlier_[number]);
      // Under nohup, the command must find the signal ignored too.
      if (earlier_[number].sa_handler != SIG_IGN || number == SIGCHLD) ::sigaction(number, &action, nullptr);
    }
  }
  SignalCatcher(const SignalCatcher&) = delete;
  SignalCatcher& operator=(const SignalCatcher&) = delete;
  ~SignalCatcher() {
    for (const auto& [number, action] : earlier_) ::sigaction(number, &action, nullptr);
  }

  Descriptor queue;

 private:
  static void enqueue(int number, siginfo_t* info, void* /*context*/) {
    const int interrupted_errno = errno;
#ifdef SI_KERNEL
    const CaughtSignal caught{number, info->si_code == SI_KERNEL};
#else
    const CaughtSignal caught{number, info->si_pid == 0};
#endif
    [[maybe_unused]] const auto written = ::write(destination, &caught, sizeof caught);
    errno = interrupted_errno;
  }

  static inline std::atomic<int> destination = -1;
  Descriptor writer_;
  std::map<int, struct sigaction> earlier_;
};

HostResult<pid_t> start_watched(Strings& arguments, const std::array<Relay, 2>& relays) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, relays[0].child_end.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, relays[1].child_end.get(), STDERR_FILENO);
  pid_t child = 0;
  const int error = ::posix_spawnp(&child, arguments.front().c_str(), &actions, nullptr,
                                   as_argv(arguments).data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return host_failure(error);
  return child;
}

void forward_signal(const Descriptor& signals, pid_t child, const std::array<Relay, 2>& relays) {
  CaughtSignal caught{};
  if (::read(signals.get(), &caught, sizeof caught) != sizeof caught) return;
  const int number = caught.number;
  if (number == SIGWINCH) {
    for (const auto& relay : relays) relay.copy_window_size();
  }
  // What the terminal sends has reached the command already.
  const bool is_ours_alone = !caught.is_from_terminal || number == SIGWINCH || number == SIGHUP;
  if (is_ours_alone && number != SIGCHLD && number != SIGPIPE) ::kill(child, number);
}

// Returns the command's wait status. A daemon that it left behind does not hold us up.
int relay_until_exit(pid_t child, std::array<Relay, 2>& relays, const Descriptor& signals) {
  int status = 0;
  bool running = true;
  for (std::size_t drained = 0; drained < 4 * kept_tail;) {
    std::array<pollfd, 3> waits{{{relays[0].source.get(), POLLIN, 0},
                                 {relays[1].source.get(), POLLIN, 0},
                                 {running ? signals.get() : -1, POLLIN, 0}}};
    if (::poll(waits.data(), waits.size(), running ? -1 : 0) == 0) break;
    for (std::size_t i = 0; i < relays.size(); ++i) {
      const std::size_t count = waits.at(i).revents == 0 ? 0 : relays.at(i).pump();
      if (!running) drained += count;
    }
    if (waits[2].revents == 0) continue;
    forward_signal(signals, child, relays);
    running = ::waitpid(child, &status, WNOHANG) == 0;
  }
  return status;
}

}  // namespace

HostResult<CommandOutcome> watch_command(Strings arguments, bool all_to_standard_error) {
  std::array<Relay, 2> relays{Relay(all_to_standard_error ? STDERR_FILENO : STDOUT_FILENO),
                              Relay(STDERR_FILENO)};
  if (!relays[0].open() || !relays[1].open()) return host_failure();
  const SignalCatcher signals;
  if (signals.queue.get() < 0) return host_failure();

  const auto child = start_watched(arguments, relays);
  for (auto& relay : relays) relay.child_end.reset();
  const int status = child ? relay_until_exit(*child, relays, signals.queue) : 0;
  if (!child) return tl::unexpected<HostError>(child.error());
  return CommandOutcome{WIFSIGNALED(status) ? CommandOutcome::End::signalled : CommandOutcome::End::exited,
                        WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), relays[0].kept.text(),
                        relays[1].kept.text()};
}

void end_like(const CommandOutcome& outcome) {
  constexpr int shells_signal_offset = 128;
  if (outcome.end != CommandOutcome::End::signalled) std::exit(outcome.code);
  // Our core would overwrite the command's.
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  (void)std::signal(outcome.code, SIG_DFL);
  (void)std::raise(outcome.code);
  std::exit(shells_signal_offset + outcome.code);
}

}  // namespace tensordoctor
