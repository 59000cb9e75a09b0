#pragma once

#include <string>

#include "cli/render/report.hpp"

namespace tensordoctor {

// The wording that the text and Markdown reports share. Each part is empty when nothing is known of it.

std::string describe_system(const Snapshot& snapshot);
std::string describe_python(const Snapshot& snapshot);
std::string describe_gpus(const Snapshot& snapshot);

// "torch 2.4.0 (CUDA 12.1)" for each installed major package.
Strings describe_major_packages(const Report& report);

// The rows of a report's table: the machine, and what matters to the frameworks that are installed.
std::vector<std::pair<std::string, std::string>> describe_facts(const Report& report);

// The verdict in words: "1 error, 2 warnings.", "No known environment problem." or "Inconclusive: ...".
std::string describe_outcome(const Report& report);

// Empty for one that is in use.
std::string describe_stale(const Ignore& ignore);

// What could not be observed or decided, or was assumed or set aside, one sentence each.
Strings describe_gaps(const Report& report);

// "tensordoctor 0.2.0, rules: built-in 1 (2026-12-26)."
std::string describe_editions(const Catalogue& catalogue);

}  // namespace tensordoctor
