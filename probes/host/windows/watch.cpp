#include "probes/host/watch.hpp"

#include <cstdio>

#include "probes/host/windows/child.hpp"

namespace tensordoctor {
namespace {

// The console sends Ctrl-C to the command too, and we end when that does.
BOOL WINAPI outlast_interruption(DWORD event) { return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT; }

}  // namespace

HostResult<CommandOutcome> watch_command(Strings arguments, bool all_to_standard_error) {
  return Child::start({.arguments = std::move(arguments)}, Child::Role::users_command)
      .map([&](const Child& child) {
        std::array<KeptOutput, 2> kept;
        const auto relay = [&](std::size_t stream, std::string_view bytes) {
          kept.at(stream).add(bytes);
          std::FILE* destination = stream == 0 && !all_to_standard_error ? stdout : stderr;
          (void)std::fwrite(bytes.data(), 1, bytes.size(), destination);
          (void)std::fflush(destination);
        };
        ::SetConsoleCtrlHandler(outlast_interruption, TRUE);
        child.follow(relay, [] { return true; });
        ::SetConsoleCtrlHandler(outlast_interruption, FALSE);
        CommandOutcome outcome = child.outcome();
        outcome.output = kept[0].text();
        outcome.errors = kept[1].text();
        return outcome;
      });
}

void end_like(const CommandOutcome& outcome) { std::exit(static_cast<int>(exit_status_of(outcome))); }

}  // namespace tensordoctor
