#include "probes/deep.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "probes/host/path.hpp"
#include "probes/host/services.hpp"
#include "probes/packages/metadata.hpp"

namespace tensordoctor {
namespace {

constexpr std::string_view maps_heading = "\ntensordoctor: loaded\n";

// The working folder is taken off the path, so that checking a stranger's repository runs none of its code.
// From 3.13, -c itself imports from there before this runs, unless PYTHONSAFEPATH is set.
std::string script_for(const ImportTest& test) {
  return fmt::format(
      "import sys\nsys.path[:] = [entry for entry in sys.path if entry]\n{}\n"
      "import os\nif os.path.exists('/proc/self/maps'): sys.stdout.write('''{}''' + "
      "open('/proc/self/maps').read())\n",
      test.code, maps_heading);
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

}  // namespace

std::vector<Log> run_import_tests(const Host& host, const std::vector<ImportTest>& tests,
                                  std::chrono::milliseconds deadline,
                                  const std::function<void(const std::string&)>& report_progress,
                                  Snapshot& snapshot) {
  std::vector<Log> logs;
  std::size_t number = 0;
  for (const auto& test : tests) {
    report_progress(fmt::format("[{}/{}] importing {}", ++number, tests.size(), test.package));
    const Command command{.arguments = {snapshot.value(fact::python_executable),
                                        test.may_write_bytecode ? "-c" : "-Bc", script_for(test)},
                          .variables = {{"PYTHONFAULTHANDLER", "1"}, {"PYTHONSAFEPATH", "1"}},
                          .deadline = deadline};
    const auto outcome = host.run(command);
    if (!outcome || outcome->end == CommandOutcome::End::flooded) {
      snapshot.add_problem(Problem::Kind::failure,
                           "the test of " + test.package + " " + describe_failure(command, outcome));
      continue;
    }
    snapshot.set(fact::import_test.of(test.package), outcome_name(*outcome),
                 outcome->succeeded() ? "a real import" : describe_failure(command, outcome));
    if (outcome->succeeded() && contains(outcome->output, maps_heading))
      record_loaded_libraries(snapshot, snapshot, test.package,
                              libraries_in(cut(outcome->output, maps_heading).second), "a real import");
    const bool crashed = outcome->end == CommandOutcome::End::signalled;
    if (!outcome->succeeded())
      logs.push_back({import_log_name(test.package), strip_escapes(outcome->errors) + "\n" +
                                                         (crashed ? describe_signal(outcome->code) : "")});
  }
  return logs;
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
