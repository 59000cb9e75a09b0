#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "facts/snapshot.hpp"
#include "facts/table.hpp"
#include "probes/host/host.hpp"

namespace tensordoctor {

struct ProbeOptions {
  std::string python;  // an interpreter or an environment's folder; empty for the one on PATH
  std::string python_origin = "--python";  // what chose it
  Strings more_imports;                    // submodules whose import is simulated too
  bool may_start_python = true;
  Strings import_path;  // sys.path, where a running interpreter has told it
  Strings external_probes;
  std::shared_ptr<const Tables> tables;  // shared, since each lane copies the options
  Strings code_paths;                    // the user's scripts, notebooks and folders
  bool deep = false;
  bool quick = false;  // no Python source is read
  std::function<void(const std::string&)> report_progress = [](const std::string&) {};
  std::chrono::milliseconds source_deadline{30'000};
  std::chrono::milliseconds python_deadline{10'000};
  std::chrono::milliseconds tool_deadline{5'000};  // for the driver, compilers and outside probes
  std::chrono::milliseconds total_deadline{60'000};

  [[nodiscard]] const Table& table(TableName name) const { return find_table(*tables, name); }
};

using ProbeFunction = void(const Host&, const ProbeOptions&, Snapshot&);

// A probe that builds on the package list, which is too large to copy for it.
using PackageProbeFunction = void(const Host&, const ProbeOptions&, const Snapshot& known, Snapshot& found);

struct Probe {
  std::string name;
  std::function<ProbeFunction> observe;
};

// Probes in one lane run in order and see each other's facts. Lanes run side by side.
using Lane = std::vector<Probe>;

// Always returns: a probe that throws or overruns becomes one of the Snapshot's problems.
Snapshot run_probes(const std::shared_ptr<const Host>& host, const ProbeOptions& options);

ProbeFunction probe_os, probe_variables, probe_compilers, probe_cpu, probe_vc_runtime, probe_external;
ProbeFunction probe_python, probe_packages, probe_conda, probe_conda_requests, probe_builds,
    probe_nvidia_wheels;
ProbeFunction probe_nvidia, probe_amd, probe_intel, probe_apple, probe_toolkits;
PackageProbeFunction probe_library_loading, probe_build_abi, probe_shadows, probe_imports;

// Records the files that importing a package loads, and the CUDA and cuDNN among them.
void record_loaded_libraries(const Snapshot& known, Snapshot& found, const std::string& package,
                             const Strings& paths, const std::string& origin);

// The facts that follow from the nvidia-* packages in the list, however that was made.
void record_nvidia_wheels(Snapshot& snapshot);

}  // namespace tensordoctor
