#include "probes/host/posix/group_witness.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

namespace tensordoctor {
namespace {

bool take_pending_signal(int number) {
  // The sender may come to us a moment after it came to our parent.
  constexpr int patience_ms = 20;
  for (int waited = 0; waited < patience_ms; ++waited) {
    sigset_t signals;
    ::sigpending(&signals);
    if (sigismember(&signals, number) == 1) {
      sigemptyset(&signals);
      sigaddset(&signals, number);
      return ::sigwait(&signals, &number) == 0;
    }
    ::poll(nullptr, 0, 1);
  }
  return false;
}

[[noreturn]] void answer_until_closed(int socket) {
#ifdef __linux__
  // `pkill tensordoctor` must not look like a signal to the whole job.
  ::prctl(PR_SET_NAME, "witness");
  std::memset(program_invocation_name, '-', std::strlen(program_invocation_name));
#endif
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) ::close(stream);
  for (char number = 0; ::read(socket, &number, 1) == 1;) {
    const char answer = take_pending_signal(number) ? number : '\0';
    if (::write(socket, &answer, 1) != 1) break;
  }
  ::_exit(0);
}

}  // namespace

GroupWitness::GroupWitness() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return;
  sigset_t all;
  sigset_t earlier;
  sigfillset(&all);
  ::pthread_sigmask(SIG_SETMASK, &all, &earlier);
  process_ = ::fork();
  if (process_ == 0) {
    ::close(ends[0]);
    answer_until_closed(ends[1]);
  }
  ::pthread_sigmask(SIG_SETMASK, &earlier, nullptr);
  ::close(ends[1]);
  ::fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  socket_.reset(ends[0]);
}

GroupWitness::~GroupWitness() {
  if (process_ <= 0) return;
  ::kill(process_, SIGKILL);
  ::waitpid(process_, nullptr, 0);
}

bool GroupWitness::also_got(int signal_number) const {
  constexpr int patience_ms = 1000;
  const auto question = static_cast<char>(signal_number);
  char answer = 0;
  pollfd reply{socket_.get(), POLLIN, 0};
  return ::send(socket_.get(), &question, 1, MSG_NOSIGNAL) == 1 && ::poll(&reply, 1, patience_ms) == 1 &&
         ::read(socket_.get(), &answer, 1) == 1 && answer == question;
}

}  // namespace tensordoctor
