#include "pipeline/observe.hpp"

#include <fmt/core.h>

#include <span>

#include "base/encoding.hpp"
#include "base/parallel_for.hpp"
#include "facts/logs/plain_log.hpp"
#include "facts/logs/traceback.hpp"
#include "pipeline/deep_check.hpp"
#include "pipeline/imported_packages.hpp"
#include "pipeline/input_file.hpp"
#include "pipeline/sources.hpp"
#include "probes/host/path.hpp"
#include "probes/probes.hpp"
#include "probes/python/caller.hpp"
#include "probes/python/log_environment.hpp"
#include "probes/python/other_copies.hpp"
#include "probes/python/project_venv.hpp"
#include "probes/running_lane.hpp"
#include "rules/engine/inference/assumptions.hpp"
#include "rules/engine/inference/inference.hpp"

namespace tensordoctor {
namespace {

ProbeOptions probe_options(const ObserveOptions& options, const Catalogue& catalogue) {
  ProbeOptions probing{.python = options.python,
                       .python_origin = options.python_origin,
                       .external_probes = options.probes,
                       .tables = std::make_shared<Tables>(catalogue.tables),
                       .code_paths = options.code_paths,
                       .deep = options.deep,
                       .quick = options.quick,
                       .report_progress = options.report_progress};
  if (options.timeout_seconds)
    probing.python_deadline = probing.tool_deadline = probing.source_deadline = *options.timeout();
  probing.total_deadline += probing.python_deadline + probing.source_deadline +
                            probing.tool_deadline * static_cast<int>(options.probes.size());
  return probing;
}

Strings own_folders_of(const Host& host, const ObserveOptions& options, const Snapshot& snapshot) {
  Strings folders{host.working_folder(), "/tmp", host.path_setting("TMPDIR"),
                  snapshot.value(fact::python_prefix)};
  Strings files{options.python, snapshot.value(fact::python_executable),
                snapshot.value(fact::python_command)};
  for (const Strings* paths : {&options.code_paths, &options.sources, &options.logs, &options.probes})
    files.insert(files.end(), paths->begin(), paths->end());
  for (const auto& path : options.code_paths) files.push_back(absolute_path(host.working_folder(), path));
  for (const auto& file : files) folders.push_back(host.is_folder(file) ? file : parent_path(file));
  for (const auto& [name, package] : snapshot.packages) add_once(folders, package.location);
  for (const auto& package : snapshot.hidden_packages) add_once(folders, package.location);
  return folders;
}

// A missing or hung Python gives exit status 2, also when it is read from a saved snapshot.
void note_missing_python(Snapshot& snapshot) {
  const std::string status = snapshot.value(fact::python_status);
  if ((status != "missing" && status != "timeout") || !snapshot.problems_of(Problem::Kind::unread).empty())
    return;
  snapshot.add_problem(Problem::Kind::unread, snapshot.value(fact::python_error) +
                                                  (status == "missing" ? "; name an interpreter with --python"
                                                                       : "; --timeout allows it longer"));
}

Result<Caller> read_caller(const Host& host, const std::string& path) {
  if (path.empty()) return Caller{};
  return read_whole(host, path).and_then([](const Log& file) { return parse_caller(file.text); });
}

// Whether the logs are from another environment, and which ones have the modules that are missing here.
void observe_other_environments(const std::shared_ptr<const Host>& host, const ProbeOptions& probing,
                                Observation& observation) {
  std::vector<Failure> failures;
  for (const auto& log : observation.logs)
    std::ranges::move(find_failures(log).failures, std::back_inserter(failures));
  Snapshot& snapshot = observation.snapshot;
  // A program that gave its own import path may still quote another's traceback, but it is what ran.
  if (probing.import_path.empty()) probe_log_environment(*host, failures, snapshot);
  const Strings modules = missing_modules(failures, snapshot);
  if (modules.empty()) return;
  const Probe search{
      "other environments", [modules, path = snapshot.fact(fact::python_path).values](
                                const Host& same_host, const ProbeOptions& options, Snapshot& found) {
        found.other_copies = find_other_copies(same_host, options.table("environment-places"), modules, path);
      }};
  snapshot.absorb(
      RunningLane(host, probing, {search}).finish(std::chrono::steady_clock::now() + probing.tool_deadline));
}

// The module of a package that the log's last traceback set out to import.
void add_failed_import(const Log& log, Strings& modules) {
  const std::vector<Failure> failures = find_failures(log).failures;
  if (failures.empty() || failures.back().is_doubtful) return;
  const auto& frames = failures.back().frames;
  const auto outermost = std::ranges::find(frames, Frame::Place::package, &Frame::place);
  if (outermost != frames.end() && outermost->function == "<module>" && contains(outermost->module, ".") &&
      !outermost->module.ends_with(".__main__"))
    add_once(modules, outermost->module);
}

Result<void> observe_machine(const std::shared_ptr<const Host>& host, const ObserveOptions& options,
                             const Catalogue& catalogue, Observation& observation) {
  observation.shell = file_name(host->setting("SHELL"));
  const auto caller = read_caller(*host, options.caller);
  if (!caller) return failure(caller.error());
  if (!caller->error.empty())
    observation.logs.push_back(plain_log({"traceback", strip_escapes(caller->error)}));
  ProbeOptions probing = probe_options(options, catalogue);
  probing.more_imports = options.more_imports;
  for (const auto& log : options.quick ? std::span<const Log>() : observation.logs)
    add_failed_import(log, probing.more_imports);
  probing.import_path = caller->import_path;
  const Strings passed_over = choose_project_venv(*host, probing);
  if (options.deep && !probing.may_start_python)
    return failure("--deep would start the project's own Python. If you trust it, add --python " +
                   probing.python);
  observation.snapshot = run_probes(host, probing);
  Snapshot& snapshot = observation.snapshot;
  for (const auto& venv : passed_over)
    snapshot.add_problem(Problem::Kind::limit, venv + ", since one run checks one environment");
  if (!options.caller.empty()) snapshot.set(fact::python_ran, "caller", "tensordoctor.check()");
  snapshot.stale_imports = stale_imports_of(*caller, snapshot);
  observe_other_environments(host, probing, observation);
  const std::string status = snapshot.value(fact::python_status);
  if (status == "missing" && !options.python.empty())
    return failure(snapshot.value(fact::python_error) +
                   ". --python takes an interpreter or an environment's folder.");
  if (status.empty() || (status == "ok" && !snapshot.packages_complete))
    snapshot.add_problem(Problem::Kind::unread, "not all installed packages could be listed");
  if (options.deep && status == "ok") check_deeply(*host, options, catalogue, observation);
  return {};
}

}  // namespace

Identity identity_of(const SystemIdentity& system) {
  Identity identity{system.home(), {}, system.system().name};
  if (identity.home.ends_with('/')) identity.home.pop_back();
  for (const char* name : {"USER", "LOGNAME", "SUDO_USER", "USERNAME"})
    identity.users.push_back(system.setting(name));
  return identity;
}

std::string obstacle_in(const Snapshot& snapshot) {
  return join(snapshot.problems_of(Problem::Kind::unread), "; ");
}

Result<Observation> observe(const std::shared_ptr<const Host>& host, const ObserveOptions& options,
                            const Catalogue& catalogue) {
  Observation observation{.logs = options.command_output, .identity = identity_of(*host)};
  Strings empty_logs;
  for (const auto& path : options.logs) {
    auto log = read_input(*host, path, catalogue);
    if (!log) return failure(log.error());
    if (trim(log->text).empty()) empty_logs.push_back(log->display_name());
    observation.logs.push_back(plain_log(std::move(*log)));
  }
  const auto observed = options.sources.empty() ? observe_machine(host, options, catalogue, observation)
                                                : observe_sources(*host, options, catalogue, observation);
  if (!observed) return failure(observed.error());
  if (!options.sources.empty()) note_imported_packages(*host, options, catalogue, observation);
  note_missing_python(observation.snapshot);
  observation.own_folders = own_folders_of(*host, options, observation.snapshot);
  for (const auto& log : observation.logs) {
    for (const auto& limit : log.limits) observation.snapshot.add_problem(Problem::Kind::limit, limit);
  }
  for (const auto& name : empty_logs)
    observation.snapshot.add_problem(Problem::Kind::failure,
                                     name + ", which is empty; 2>&1 sends errors to a log too");
  parallel_for(observation.variants.size(), 2,
               [&](std::size_t i) { infer_facts(observation.variants[i].snapshot, catalogue); });
  for (auto& [ways, snapshot] : observation.variants) {
    snapshot.problems = observation.snapshot.problems;
    if (const auto assumed = assume_facts(snapshot, options.assumptions, catalogue); !assumed)
      return failure(assumed.error());
  }
  infer_facts(observation.snapshot, catalogue);
  return assume_facts(observation.snapshot, options.assumptions, catalogue).map([&] {
    return std::move(observation);
  });
}

}  // namespace tensordoctor
