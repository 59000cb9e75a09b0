#pragma once

#include "facts/logs/log.hpp"
#include "facts/table.hpp"
#include "probes/host/host.hpp"
#include "probes/host/python_process.hpp"

namespace tensordoctor {

struct PythonThatRan {
  std::string interpreter;                 // or an environment's folder; empty if nothing tells
  const PythonProcess* process = nullptr;  // if it was seen running
  std::string vanished;                    // an interpreter that ran and has since been deleted
};

// The Python in which a command's own work was done: one that was seen running, or else the one that the
// command's words and output point to.
PythonThatRan find_python_that_ran(const Host& host, const Strings& command,
                                   const std::vector<PythonProcess>& seen, const std::vector<Log>& output,
                                   const Table& launchers);

}  // namespace tensordoctor
