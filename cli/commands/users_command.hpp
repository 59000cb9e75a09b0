#pragma once

#include "cli/commands/commands.hpp"
#include "probes/host/watch.hpp"

// What `run` and `fix -- COMMAND` share.

namespace tensordoctor {

// Windows would look beside this program and in the working folder before PATH.
Strings as_the_shell_finds(Strings words);

// A shell between us and the program reports its death as a status.
int fatal_signal(const CommandOutcome& outcome);

// The environment that the command ran in, with its output as the logs.
Result<Observation> observe_after(const WatchedCommand& watched, Options options, const Catalogue& catalogue);

}  // namespace tensordoctor
