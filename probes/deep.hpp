#pragma once

#include <functional>
#include <vector>

#include "facts/logs/log.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {

struct ImportTest {
  std::string package;  // as installed
  std::string code;     // imports it, and runs one small operation on each device
  bool uses_devices = false;
  bool is_only_a_trial = false;  // of a predicted failure, and not a test of the whole package
};

struct ImportTestOptions {
  std::chrono::milliseconds deadline;
  bool may_write_bytecode = false;
  std::function<void(const std::string&)> report_progress;
};

// Runs each test in a Python of its own, several at once. Records how it ended, what it really loaded, and
// whether the failures that were predicted of it came true. Returns the output of those that failed.
std::vector<Log> run_import_tests(const Host& host, const std::vector<ImportTest>& tests,
                                  const ImportTestOptions& options, Snapshot& snapshot);

// With several GPUs, has torch move data between them in each of the ways of the table gpu-tests.
void run_gpu_tests(const Host& host, const Table& tests, const ImportTestOptions& options,
                   Snapshot& snapshot);

// Compares every file that a RECORD lists with the disk, by presence and size.
void check_records(const Host& host, Snapshot& snapshot);

}  // namespace tensordoctor
