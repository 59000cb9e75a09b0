#include "probes/host/process.hpp"

#include "probes/host/windows/child.hpp"

namespace tensordoctor {

HostResult<CommandOutcome> run_process(const Command& command) {
  const auto deadline = std::chrono::steady_clock::now() + command.deadline;
  return Child::start(command, Child::Role::probe).map([&](const Child& child) {
    std::array<std::string, 2> texts;
    const auto is_flooded = [&] { return texts[0].size() + texts[1].size() > command.largest_output; };
    const bool has_ended =
        child.follow([&](std::size_t stream, std::string_view bytes) { texts.at(stream) += bytes; },
                     [&] { return !is_flooded() && std::chrono::steady_clock::now() < deadline; });
    CommandOutcome outcome = child.outcome();
    if (!has_ended) outcome = {is_flooded() ? CommandOutcome::End::flooded : CommandOutcome::End::timed_out};
    outcome.output = std::move(texts[0]);
    outcome.errors = std::move(texts[1]);
    return outcome;
  });
}

}  // namespace tensordoctor
