#pragma once

#include "probes/host/host.hpp"

namespace tensordoctor {

// The paths that exist and fit a place from a table. It may start with "~" or "$VARIABLE", and any other part
// may hold "*". A relative one is taken from `folder`.
Strings expand_place(const Host& host, std::string_view place, const std::string& folder);

}  // namespace tensordoctor
