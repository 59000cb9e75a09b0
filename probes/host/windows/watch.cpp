#include "probes/host/watch.hpp"

#include <cstdio>

#include "probes/host/interruption.hpp"
#include "probes/host/services.hpp"
#include "probes/host/windows/child.hpp"

namespace tensordoctor {
namespace {

// The console sends Ctrl-C to the command too, and we end when that does.
BOOL WINAPI outlast_interruption(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  note_interruption();
  return TRUE;
}

bool is_same_file(HANDLE first, HANDLE second) {
  BY_HANDLE_FILE_INFORMATION a{};
  BY_HANDLE_FILE_INFORMATION b{};
  if (first == second || (::GetFileType(first) == FILE_TYPE_CHAR && ::GetFileType(second) == FILE_TYPE_CHAR &&
                          is_colour_terminal(stdout) && is_colour_terminal(stderr)))
    return true;
  return ::GetFileType(first) == FILE_TYPE_DISK && ::GetFileInformationByHandle(first, &a) != 0 &&
         ::GetFileInformationByHandle(second, &b) != 0 && a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
         a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

DWORD final_status = 0;

LONG WINAPI end_despite_fault(EXCEPTION_POINTERS* /*fault*/) { ::ExitProcess(final_status); }

}  // namespace

HostResult<WatchedCommand> watch_command(Strings arguments, bool all_to_standard_error,
                                         std::optional<std::chrono::milliseconds> time_limit) {
  const auto start = std::chrono::steady_clock::now();
  // One pipe for two streams that go to one place keeps their order.
  const bool is_merged = all_to_standard_error ||
                         is_same_file(::GetStdHandle(STD_OUTPUT_HANDLE), ::GetStdHandle(STD_ERROR_HANDLE));
  return Child::start({.arguments = std::move(arguments)},
                      is_merged ? Child::Role::users_command_merged : Child::Role::users_command)
      .map([&](const Child& child) {
        std::array<KeptOutput, 2> kept;
        std::string write_error;
        const auto relay = [&](std::size_t stream, std::string_view bytes) {
          kept.at(stream).add(bytes);
          std::FILE* destination = stream == 0 ? stdout : stderr;
          if (std::fwrite(bytes.data(), 1, bytes.size(), destination) != bytes.size() ||
              std::fflush(destination) != 0)
            write_error = std::generic_category().message(errno);
        };
        ::SetConsoleCtrlHandler(outlast_interruption, TRUE);
        const bool has_ended = child.follow(
            relay, [&] { return !time_limit || std::chrono::steady_clock::now() < start + *time_limit; });
        if (!has_ended) child.kill();
        ::SetConsoleCtrlHandler(outlast_interruption, FALSE);
        WatchedCommand watched{child.outcome(), kept[0].has_gap() || kept[1].has_gap(), write_error};
        if (!has_ended) watched.outcome = {CommandOutcome::End::timed_out};
        watched.outcome.output = kept[0].text();
        watched.outcome.errors = kept[1].text();
        return watched;
      });
}

void keep_outcome_through_faults(const CommandOutcome& outcome) {
  final_status = exit_status_of(outcome);
  ::SetUnhandledExceptionFilter(end_despite_fault);
}

void end_like(const CommandOutcome& outcome) { std::exit(static_cast<int>(exit_status_of(outcome))); }

}  // namespace tensordoctor
