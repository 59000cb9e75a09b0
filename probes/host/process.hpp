#pragma once

#include "probes/host/host.hpp"

namespace tensordoctor {

// Where a child with a private pipe writes. Windows passes on only the standard three.
#ifdef _WIN32
constexpr int private_descriptor = 1;
#else
constexpr int private_descriptor = 3;
#endif

// The child gets no input and its own process group, which is killed at the deadline or if we are
// interrupted.
HostResult<CommandOutcome> run_process(const Command& command);

}  // namespace tensordoctor
