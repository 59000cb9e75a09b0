#pragma once

#include <string>

#include "base/result.hpp"
#include "facts/logs/log.hpp"
#include "probes/host/host.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

constexpr std::size_t longest_whole_log = std::size_t{4} << 20;
constexpr std::size_t largest_log = std::size_t{1} << 30;

// Each takes a file, a pipe, or standard input for "-", unpacks gzip, and gives UTF-8 without terminal
// escapes.

// For a file of ours, such as a baseline.
Result<Log> read_whole(const Host& host, const std::string& path);

// A long log is condensed as it is read, so that memory does not grow with it. A lock file is read whole.
Result<Log> read_input(const Host& host, const std::string& path, const Catalogue& catalogue);

}  // namespace tensordoctor
