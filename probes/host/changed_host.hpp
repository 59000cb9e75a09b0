#pragma once

#include <memory>

#include "probes/host/host.hpp"

namespace tensordoctor {

using Variables = decltype(Command::variables);

// The same machine as another process sees it: with other variables, which the programs that it runs get too,
// and another working folder.
std::shared_ptr<const Host> changed_host(std::shared_ptr<const Host> host, Variables changes,
                                         std::string folder);

}  // namespace tensordoctor
