#pragma once

#include <functional>
#include <vector>

#include "facts/logs/log.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {

struct ImportTest {
  std::string package;  // as installed
  std::string code;     // imports it, and runs one small operation on each device
  bool may_write_bytecode = false;
};

// Runs each test in a Python of its own, and records how it ended and what it really loaded.
// Returns the output of those that failed.
std::vector<Log> run_import_tests(const Host& host, const std::vector<ImportTest>& tests,
                                  std::chrono::milliseconds deadline,
                                  const std::function<void(const std::string&)>& report_progress,
                                  Snapshot& snapshot);

// Compares every file that a RECORD lists with the disk, by presence and size.
void check_records(const Host& host, Snapshot& snapshot);

}  // namespace tensordoctor
