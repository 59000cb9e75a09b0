#include "probes/deep.hpp"

#include <fmt/core.h>

#include <mutex>

#include "base/encoding.hpp"
#include "base/parallel_for.hpp"
#include "probes/host/path.hpp"
#include "probes/host/services.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor {
namespace {

constexpr std::string_view maps_heading = "\ntensordoctor: loaded\n";

// The working folder is taken off the path, so that checking a stranger's repository runs none of its code.
// From 3.13, -c itself imports from there before this runs, unless PYTHONSAFEPATH is set.
Command python_command(const std::string& python, std::string_view code, const ImportTestOptions& options) {
  return {.arguments = {python, options.may_write_bytecode ? "-c" : "-Bc",
                        fmt::format("import sys\nsys.path[:] = [entry for entry in sys.path if entry]\n{}",
                                    code)},
          .variables = {{"PYTHONFAULTHANDLER", "1"}, {"PYTHONSAFEPATH", "1"}},
          .deadline = options.deadline};
}

std::string then_print_maps(const std::string& code) {
  return fmt::format(
      "{}\nimport os\nif os.path.exists('/proc/self/maps'): sys.stdout.write('''{}''' + "
      "open('/proc/self/maps').read())\n",
      code, maps_heading);
}

Strings libraries_in(std::string_view maps) {
  Strings paths;
  for (const auto line : split_lines(maps)) {
    if (contains(line, ".so") && contains(line, "/")) add_once(paths, line.substr(line.find('/')));
  }
  return paths;
}

std::string outcome_name(const CommandOutcome& outcome) {
  if (outcome.succeeded()) return "ok";
  if (outcome.end == CommandOutcome::End::signalled) return "crashed";
  return outcome.end == CommandOutcome::End::exited ? "failed" : "timeout";
}

struct Run {
  ImportTest test;
  Command command;
  HostResult<CommandOutcome> outcome;

  [[nodiscard]] Log log() const {
    const bool crashed = outcome->end == CommandOutcome::End::signalled;
    return {import_log_name(test.package),
            strip_escapes(outcome->errors) + "\n" + (crashed ? describe_signal(outcome->code) : "")};
  }
};

// Those that use a GPU take turns, since one may claim all its memory.
std::vector<Run> run_side_by_side(const Host& host, const std::vector<ImportTest>& tests,
                                  const ImportTestOptions& options, const std::string& python) {
  constexpr std::size_t most_at_once = 4;
  std::vector<Run> runs;
  std::vector<std::vector<std::size_t>> lanes(1);
  for (const auto& test : tests) {
    (test.uses_devices ? lanes.front() : lanes.emplace_back()).push_back(runs.size());
    runs.push_back({test, python_command(python, then_print_maps(test.code), options)});
  }
  std::mutex mutex;
  std::size_t started = 0;
  parallel_for(lanes.size(), std::max<std::size_t>(1, lanes.size() / most_at_once), [&](std::size_t lane) {
    for (const std::size_t i : lanes[lane]) {
      {
        const std::lock_guard lock(mutex);
        options.report_progress(
            fmt::format("[{}/{}] importing {}", ++started, runs.size(), runs[i].test.package));
      }
      runs[i].outcome = host.run(runs[i].command);
    }
  });
  return runs;
}

void record_test(const Run& run, Snapshot& snapshot, std::vector<Log>& logs) {
  const auto& [test, command, outcome] = run;
  if (!outcome || outcome->end == CommandOutcome::End::flooded)
    return snapshot.add_problem(Problem::Kind::failure,
                                "the test of " + test.package + " " + describe_failure(command, outcome));
  snapshot.set(fact::import_test.of(test.package), outcome_name(*outcome),
               outcome->succeeded() ? "a real import" : describe_failure(command, outcome));
  if (outcome->succeeded() && contains(outcome->output, maps_heading))
    record_loaded_libraries(snapshot, snapshot, test.package,
                            libraries_in(cut(outcome->output, maps_heading).second), "a real import");
  if (!outcome->succeeded()) logs.push_back(run.log());
}

// What really happened replaces what was predicted of it.
void record_trial(const Run& run, std::vector<ImportFailure>& failures) {
  if (!run.outcome || run.outcome->end == CommandOutcome::End::timed_out) return;
  const bool works = run.outcome->succeeded();
  std::erase_if(failures, [&](ImportFailure& failure) {
    if (failure.statement != run.test.code) return false;
    if (failure.reach == ImportFailure::Reach::later) return works;
    const std::string_view sign =
        failure.kind == ImportFailure::Kind::refusal
            ? cut(failure.error, ":").first
            : std::string_view(failure.name.empty() ? failure.module : failure.name);
    failure.trial = works ? ImportFailure::Trial::disproved : ImportFailure::Trial::confirmed;
    return !works && !contains(run.outcome->errors, sign) &&
           !contains(run.outcome->errors, cut(failure.error, "...").first);
  });
}

// The table gpu-tests says what a test prints. One that fails before it starts shows nothing of the links.
Fact gpu_test_result(const Command& command, const HostResult<CommandOutcome>& outcome) {
  const std::string output = outcome ? outcome->output : "";
  if (const auto why = find_field(output, "skipped", ":")) return Fact::unknown(*why);
  if (const auto what = find_field(output, "wrong", ":")) return Fact::of("wrong", std::string(*what));
  const auto gpus = find_field(output, "started", ":");
  if (gpus && outcome->succeeded()) return Fact::of("ok", std::string(*gpus));
  const std::string failure = "the test " + describe_failure(command, outcome);
  if (!gpus || contains(outcome->errors, "out of memory")) return Fact::unknown(failure);
  return Fact::of(outcome->end == CommandOutcome::End::timed_out ? "timeout" : "failed", failure);
}

}  // namespace

std::vector<Log> run_import_tests(const Host& host, const std::vector<ImportTest>& tests,
                                  const ImportTestOptions& options, Snapshot& snapshot) {
  std::vector<Log> logs;
  for (const Run& run : run_side_by_side(host, tests, options, snapshot.value(fact::python_executable))) {
    if (!run.test.is_only_a_trial) record_test(run, snapshot, logs);
    const std::size_t predicted = snapshot.import_failures.size();
    record_trial(run, snapshot.import_failures);
    const bool fails_otherwise = snapshot.import_failures.size() < predicted && !run.outcome->succeeded();
    if (run.test.is_only_a_trial && fails_otherwise) logs.push_back(run.log());
  }
  return logs;
}

void run_gpu_tests(const Host& host, const Table& tests, const ImportTestOptions& options,
                   Snapshot& snapshot) {
  for (const FactName name : {fact::gpu_peer_copy, fact::gpu_all_reduce}) {
    const std::string key(cut(name, ".").second);
    options.report_progress("trying " + replace_all(key, "_", " ") + " between the GPUs");
    const Command command =
        python_command(snapshot.value(fact::python_executable), cell(tests.row(key), "code"), options);
    const auto outcome = host.run(command);
    const Fact result = gpu_test_result(command, outcome);
    snapshot.set(name, result);
    if (!result.is_known())
      snapshot.add_problem(Problem::Kind::limit,
                           fmt::format("{} was not tried: {}", std::string_view(name), result.reason));
    // GPUs that hang at one test would hang at the next.
    if (result.text() == "timeout") return;
  }
}

void check_records(const Host& host, Snapshot& snapshot) {
  for (const auto& [name, package] : snapshot.packages) {
    const auto is_reported = [&own = name](const Damage& damage) { return damage.package == own; };
    // Packagers move, strip and patch files after the RECORD is written.
    if (package.installer == "conda" || package.installer == "system" ||
        std::any_of(snapshot.damage.begin(), snapshot.damage.end(), is_reported))
      continue;
    const std::string record = host.text_of(package.origin.source + "/RECORD");
    Strings changed;
    for (std::string_view rest = record; const auto entry = consume_record_entry(rest);) {
      const auto size = parse_number(entry->size);
      if (size.value_or(0) == 0 || entry->path.starts_with("..") || entry->path.ends_with(".pyc")) continue;
      const std::string path = join_path(package.location, entry->path);
      if (host.file_info(path).value_or(FileInfo{}).size != size) changed.push_back(path);
    }
    if (!changed.empty())
      snapshot.damage.push_back(
          {Damage::Kind::changed, changed.front(), name, counted(changed.size(), "file")});
  }
}

}  // namespace tensordoctor
