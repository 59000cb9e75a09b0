#include "cli/output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>

#include "base/encoding.hpp"
#include "base/file_path.hpp"
#include "base/text.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string last_error() { return std::generic_category().message(errno); }

// fopen's "x" would do, but Windows' oldest C library lacks it.
std::FILE* create_new(const std::string& path) {
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
  return file < 0 ? nullptr : ::fdopen(file, "wb");
}

// Also to a file that is not there yet.
std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int i = 0; i < most_links && std::filesystem::is_symlink(path, ignored); ++i)
    path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
  return path;
}

bool write_all(std::FILE* stream, std::string_view text) {
  return stream != nullptr && std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
         std::fflush(stream) == 0;
}

}  // namespace

std::string short_path(const std::string& path) { return real_host()->short_path(path); }

Result<void> write_output(const std::string& path, std::string_view text) {
  namespace fs = std::filesystem;
  if (path.empty() || path == "-") {
    if (write_all(stdout, text)) return {};
    return failure("cannot write to standard output: " + last_error());
  }
  std::error_code error;
  const auto status = fs::status(as_path(path), error);
  // Renaming would destroy a device, and would part /dev/stdout from the file that it stands for.
  const bool is_stream =
      path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
  if (is_stream || (fs::exists(status) && !fs::is_regular_file(status))) {
    if (write_all(File(std::fopen(path.c_str(), "ab"), std::fclose).get(), text)) return {};
    return failure("cannot write " + path + ": " + last_error());
  }
  const fs::path target = follow_links(as_path(path));
  const fs::path temporary = fs::path(target).concat("." + std::to_string(::getpid()) + ".tmp");
  const bool written = write_all(File(create_new(temporary.string()), std::fclose).get(), text);
  const std::string reason = last_error();
  if (written && fs::exists(status)) fs::permissions(temporary, status.permissions(), error);
  if (written) fs::rename(temporary, target, error);
  if (written && !error) return {};
  const std::string message = "cannot write " + path + ": " + (written ? error.message() : reason);
  fs::remove(temporary, error);
  return failure(message);
}

Result<void> spare_input(const std::string& input, const std::string& output) {
  std::error_code ignored;
  if (output.empty() || output == "-" || !std::filesystem::is_regular_file(as_path(output), ignored) ||
      !std::filesystem::equivalent(as_path(input == "-" ? "/dev/stdin" : input), as_path(output), ignored))
    return {};
  return failure("--output would overwrite " + output + ", which this run reads. Name another file.");
}

void print_error(std::string_view message) {
  write_all(stderr, without_log_commands("tensordoctor: error: " + printable(message) + "\n"));
}

void print_to_stderr(std::string_view text) { write_all(stderr, text); }

bool confirm(std::string_view question) {
  print_to_stderr(std::string(question) + " [y/N] ");
  std::string answer;
  if (!std::getline(std::cin, answer) || ::isatty(STDIN_FILENO) == 0) print_to_stderr("\n");
  return lower(trim(answer)).starts_with('y');
}

bool takes_colour(std::FILE* stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_colour_terminal(stream) && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace tensordoctor
