#include "probes/host/posix/stream_tap.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>

#include <climits>
#include <csignal>
#include <cstdlib>

namespace tensordoctor {
namespace {

using Block = std::array<char, 65536>;

bool is_null_device(const struct stat& status) {
  struct stat null {};
  return S_ISCHR(status.st_mode) && ::stat("/dev/null", &null) == 0 && null.st_rdev == status.st_rdev;
}

// Waits as long as it takes. Only calls that are safe after fork.
bool write_fully(int destination, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto count = ::write(destination, bytes.data(), bytes.size());
    if (count < 0 && errno != EAGAIN && errno != EINTR) return false;
    if (pollfd room{destination, POLLOUT, 0}; count < 0) ::poll(&room, 1, -1);
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
  return true;
}

}  // namespace

bool is_same_destination(int first, int second) {
  struct stat a {};
  struct stat b {};
  return ::fstat(first, &a) == 0 && ::fstat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

StreamTap::StreamTap(int destination) : destination_(destination) {
  struct stat status {};
  const int flags = ::fcntl(destination, F_GETFL);
  if (::fstat(destination, &status) != 0 || (flags & O_ACCMODE) == O_RDONLY) return;
  if (pollfd no_reader{destination, 0, 0}; ::poll(&no_reader, 1, 0) == 1) return;
  if (S_ISREG(status.st_mode)) {
    file_start_ = (flags & O_APPEND) != 0 ? status.st_size : ::lseek(destination, 0, SEEK_CUR);
    if (open_file_for_reading()) return;
  }
  const bool is_relayed = S_ISREG(status.st_mode) || S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode) ||
                          is_null_device(status);
  // Where no relay can be made, the command still runs.
  if (::isatty(destination) != 0 ? open_terminal() : is_relayed && open_pipe(source_, command_end_)) return;
  source_.reset();
  command_end_.reset();
}

bool StreamTap::open_file_for_reading() {
#ifdef F_GETPATH
  std::array<char, PATH_MAX> name{};
  const std::string path = ::fcntl(destination_, F_GETPATH, name.data()) == 0 ? name.data() : "";
#else
  const std::string path = "/proc/self/fd/" + std::to_string(destination_);
#endif
  file_.reset(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return file_.get() >= 0;
}

bool StreamTap::open_terminal() {
  termios settings{};
  source_.reset(::posix_openpt(O_RDWR | O_NOCTTY));
  ::fcntl(source_.get(), F_SETFD, FD_CLOEXEC);
  if (source_.get() < 0 || ::grantpt(source_.get()) != 0 || ::unlockpt(source_.get()) != 0 ||
      ::tcgetattr(destination_, &settings) != 0)
    return false;
  command_end_.reset(::open(::ptsname(source_.get()), O_RDWR | O_NOCTTY | O_CLOEXEC));
  // Our own terminal adds the carriage returns.
  settings.c_oflag &= ~static_cast<tcflag_t>(OPOST);
  modes_ = settings;
  copy_window_size();
  return ::tcsetattr(command_end_.get(), TCSANOW, &settings) == 0;
}

void StreamTap::copy_window_size() const {
  if (winsize size{}; ::ioctl(destination_, TIOCGWINSZ, &size) == 0)
    ::ioctl(source_.get(), TIOCSWINSZ, &size);
}

pollfd StreamTap::wait() const {
  return has_pending() ? pollfd{destination_, POLLOUT, 0} : pollfd{source_.get(), POLLIN, 0};
}

void StreamTap::stop_relaying() {
  pending_.clear();
  source_.reset();
}

// A full-screen program sets the modes on its output, and reads keys from our terminal.
void StreamTap::copy_terminal_modes() {
  termios theirs{};
  termios ours{};
  if (!modes_ || ::tcgetattr(source_.get(), &theirs) != 0 ||
      (theirs.c_lflag == modes_->c_lflag && theirs.c_iflag == modes_->c_iflag) ||
      ::tcgetattr(destination_, &ours) != 0)
    return;
  modes_ = theirs;
  theirs.c_oflag = ours.c_oflag;
  ::tcsetattr(destination_, TCSANOW, &theirs);
}

std::size_t StreamTap::pump() {
  copy_terminal_modes();
  if (has_pending()) {
    // A pipe that is ready takes this much without blocking. More could hang on a reader who has stalled.
    const auto count =
        ::write(destination_, pending_.data(), std::min<std::size_t>(pending_.size(), PIPE_BUF));
    if (count >= 0) {
      pending_.erase(0, static_cast<std::size_t>(count));
    } else if (errno != EAGAIN && errno != EINTR) {
      write_error_ = errno;
      stop_relaying();
    }
    return 0;
  }
  Block block{};
  const auto count = ::read(source_.get(), block.data(), block.size());
  if (count == 0 || (count < 0 && errno != EINTR)) source_.reset();
  pending_.assign(block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  kept_.add(pending_);
  return pending_.size();
}

void StreamTap::read_file_back() {
  const off_t end = ::lseek(file_.get(), 0, SEEK_END);
  const off_t head_end = file_start_ + static_cast<off_t>(kept_head);
  const off_t tail_start = end - static_cast<off_t>(kept_tail);
  Block block{};
  for (off_t at = file_start_; at < end;) {
    const auto count = ::pread(file_.get(), block.data(), block.size(), at);
    if (count <= 0) return;
    kept_.add({block.data(), static_cast<std::size_t>(count)});
    at += count;
    if (at >= head_end && at < tail_start) {
      at = tail_start;
      kept_.note_gap();
    }
  }
}

void StreamTap::relay_in_background() {
  // Any descriptor that it kept would make the reader of that wait for it.
  const long descriptors = std::min(::sysconf(_SC_OPEN_MAX), 65536L);
  if (::fork() != 0) return;
  // Out of the job, so that it lasts exactly as long as the writers do.
  ::setsid();
  for (const int number : {SIGHUP, SIGINT, SIGTERM, SIGPIPE}) (void)std::signal(number, SIG_IGN);
  for (int descriptor = 0; descriptor < descriptors; ++descriptor) {
    if (descriptor != source_.get() && descriptor != destination_) ::close(descriptor);
  }
  Block block{};
  for (std::string_view bytes = pending_; write_fully(destination_, bytes);) {
    const auto count = ::read(source_.get(), block.data(), block.size());
    if (count == 0 || (count < 0 && errno != EINTR)) break;
    bytes = {block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
  }
  ::_exit(0);
}

void StreamTap::finish() {
  if (file_.get() >= 0) read_file_back();
  if (source_.get() >= 0) relay_in_background();
  source_.reset();
}

}  // namespace tensordoctor
