#include "probes/host/process.hpp"

#include <atomic>

#include "probes/host/interruption.hpp"
#include "probes/host/windows/child.hpp"

namespace tensordoctor {
namespace {

std::atomic<bool> is_interrupted = false;
std::atomic<bool> is_work_halted = false;

BOOL WINAPI on_survived_event(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  note_interruption();
  return TRUE;
}

}  // namespace

void survive_interruptions() { ::SetConsoleCtrlHandler(on_survived_event, TRUE); }

void note_interruption() {
  if (!is_interrupted.exchange(true)) is_work_halted = true;
}

bool was_interrupted() { return is_interrupted; }

void resume_work() { is_work_halted = false; }

HostResult<CommandOutcome> run_process(const Command& command) {
  const auto deadline = std::chrono::steady_clock::now() + command.deadline;
  return Child::start(command, Child::Role::probe).map([&](const Child& child) {
    std::array<std::string, 2> texts;
    const auto is_flooded = [&] { return texts[0].size() + texts[1].size() > command.largest_output; };
    const bool has_ended = child.follow(
        [&](std::size_t stream, std::string_view bytes) { texts.at(stream) += bytes; },
        [&] { return !is_flooded() && !is_work_halted && std::chrono::steady_clock::now() < deadline; });
    CommandOutcome outcome = child.outcome();
    if (!has_ended) outcome = {is_flooded() ? CommandOutcome::End::flooded : CommandOutcome::End::timed_out};
    outcome.output = std::move(texts[0]);
    outcome.errors = std::move(texts[1]);
    return outcome;
  });
}

}  // namespace tensordoctor
