#pragma once

#include "probes/host/host.hpp"

namespace tensordoctor {

// The day of the commit that is checked out in this folder. Empty if there is none, or no git.
std::string day_of_last_commit(const Host& host, const std::string& folder);

}  // namespace tensordoctor
