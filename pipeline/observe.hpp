#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/result.hpp"
#include "facts/logs/log.hpp"
#include "facts/way.hpp"
#include "pipeline/excerpt.hpp"
#include "pipeline/redaction/redactor.hpp"
#include "probes/host/host.hpp"
#include "rules/engine/language/catalogue.hpp"

namespace tensordoctor {

// What to look at.
struct ObserveOptions {
  std::string python;  // an interpreter or an environment's folder; empty for the one on PATH
  std::string python_origin = "--python";  // what chose it
  std::string caller;                      // a file in which a running Python program describes itself
  Strings code_paths;  // scripts, notebooks and project folders to check against the environment
  Strings sources;     // read in place of the machine
  std::string platform;
  std::string python_version;
  Strings extras;
  Strings logs;
  std::vector<Log> command_output;  // plain already, and read like the logs
  Strings more_imports;             // submodules to simulate, besides those that the logs show being imported
  Strings probes;
  Strings assumptions;
  std::optional<double> timeout_seconds;
  bool deep = false;
  bool quick = false;
  bool may_write_bytecode = false;
  std::function<void(const std::string&)> report_progress = [](const std::string&) {};

  [[nodiscard]] std::optional<std::chrono::milliseconds> timeout() const {
    if (!timeout_seconds) return std::nullopt;
    return std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::duration<double>(*timeout_seconds));
  }
};

struct Observation {
  Snapshot snapshot;
  // If the sources can be installed in several ways, these are judged and the snapshot is their overview.
  std::vector<Variant> variants;
  std::vector<Log> logs;
  std::vector<ExcerptLine> excerpt;  // of the logs, for a report
  std::string shell;                 // the user's, such as fish
  // What `fix` must be given to see the same. Nothing if it cannot: it plans only for this machine.
  std::optional<Strings> fix_options;
  Strings included_files;  // that the sources led to
  Strings own_folders;     // that the user works in or named, and so may see in a report
  Identity identity;
};

Identity identity_of(const SystemIdentity& system);

// What the snapshot says that we were pointed at and did not read. Empty if there is nothing such.
std::string obstacle_in(const Snapshot& snapshot);

// The host is shared because a probe that is stuck outlives this call.
Result<Observation> observe(const std::shared_ptr<const Host>& host, const ObserveOptions& options,
                            const Catalogue& catalogue);

}  // namespace tensordoctor
