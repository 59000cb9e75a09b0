#pragma once

#include <set>

#include "facts/logs/log.hpp"
#include "probes/readers/claims.hpp"

namespace tensordoctor {

// Reads free text: a bug report, a thread, a log, or the output of any tool.
void read_paste(const Log& paste, Claims& claims);

// The JSON in the last of our reports that the reporter pasted. Empty if there is none.
std::string_view own_snapshot_in(std::string_view paste, const Vocabulary& vocabulary);

// The paste as a log of one machine. Lines by these authors, and what we ourselves predicted, are left empty.
std::string own_log(std::string_view paste, const Vocabulary& vocabulary,
                    const std::set<std::size_t>& other_authors);

}  // namespace tensordoctor
