#include "cli/streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>

#include "facts/encoding.hpp"
#include "facts/file_path.hpp"
#include "facts/text.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

// fopen's "x" would do, but Windows' oldest C library lacks it.
std::FILE* create_new(const std::string& path) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
  return file < 0 ? nullptr : ::fdopen(file, "wb");
}

bool write_all(std::FILE* stream, std::string_view text) {
  return stream != nullptr && std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

}  // namespace

std::string short_path(const std::string& path) {
  const std::string slashed = replace_all(path, "\\", "/");
  std::string_view rest = real_host()->is_windows() ? slashed : path;
  if (!consume(rest, real_host()->working_folder() + "/")) consume(rest, "./");
  return std::string(rest);
}

Result<void> write_output(const std::string& path, std::string_view text) {
  namespace fs = std::filesystem;
  if (path.empty() || path == "-") {
    if (write_all(stdout, text)) return {};
    return failure("cannot write to standard output: " + last_error());
  }
  std::error_code ignored;
  const auto status = fs::symlink_status(as_path(path), ignored);
  // Renaming over /dev/null or a link would destroy it.
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  const std::string target = in_place ? path : path + "." + std::to_string(::getpid()) + ".tmp";
  const bool written = write_all(
      File(in_place ? std::fopen(target.c_str(), "wb") : create_new(target), std::fclose).get(), text);
  if (written && fs::is_regular_file(status)) fs::permissions(as_path(target), status.permissions(), ignored);
  std::error_code error(written ? 0 : errno, std::generic_category());
  if (written && !in_place) fs::rename(as_path(target), as_path(path), error);
  if (written && !error) return {};
  if (!in_place) fs::remove(as_path(target), ignored);
  return failure("cannot write " + path + ": " + error.message());
}

void complain(std::string_view message) {
  write_all(stderr, without_log_commands("tensordoctor: error: " + printable(message) + "\n"));
}

void write_aside(std::string_view text) { write_all(stderr, text); }

bool confirm(std::string_view question) {
  write_aside(std::string(question) + " [y/N] ");
  std::string answer;
  if (!std::getline(std::cin, answer) || ::isatty(STDIN_FILENO) == 0) write_aside("\n");
  return lower(trim(answer)).starts_with('y');
}

bool takes_colour(std::FILE* stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_colour_terminal(stream) && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace tensordoctor
