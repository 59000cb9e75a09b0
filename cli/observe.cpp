#include "cli/observe.hpp"

#include <fmt/core.h>

#include "cli/input_file.hpp"
#include "cli/sources.hpp"
#include "cli/streams.hpp"
#include "facts/requirement.hpp"
#include "facts/schema.hpp"
#include "probes/deep.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "probes/probes.hpp"
#include "rules/assumptions.hpp"
#include "rules/checks/demands.hpp"
#include "rules/engine/environment.hpp"
#include "rules/inference.hpp"

namespace tensordoctor {
namespace {

std::chrono::milliseconds in_milliseconds(double seconds) {
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

Strings items_of(const Table::Row* row, std::string_view column) {
  const Views items = cell(row, column).empty() ? Views{} : split(cell(row, column), '|');
  return {items.begin(), items.end()};
}

std::vector<LoadRoute> load_routes(const Catalogue& catalogue) {
  std::vector<LoadRoute> routes;
  for (const auto& row : catalogue.table("load-routes").rows) {
    Strings names = items_of(catalogue.table("providers").row(cell(&row, "key")), "providers");
    names.emplace(names.begin(), cell(&row, "key"));
    routes.push_back({names, std::string(cell(&row, "after")), items_of(&row, "global"),
                      items_of(&row, "entries"), items_of(&row, "optional"),
                      std::string(cell(&row, "rescues_in")), std::string(cell(&row, "rescues_anyway_if"))});
  }
  // A user's rows come first in the table, and may join a built-in one's process.
  std::stable_partition(routes.begin(), routes.end(),
                        [](const LoadRoute& route) { return route.after.empty(); });
  return routes;
}

std::vector<ImportTest> import_tests(const Environment& environment, const Strings& also) {
  const Table& table = environment.catalogue().table("import-tests");
  std::vector<ImportTest> tests;
  for (const auto& row : table.rows) {
    const Package* package = environment.package(cell(&row, "key"));
    if (package != nullptr && table.row(cell(&row, "key")) == &row)
      tests.push_back({package->name, std::string(cell(&row, "code"))});
  }
  for (const auto& [name, package] : environment.snapshot().packages) {
    if (!has(also, name) || table.row(environment.provided_name(name)) != nullptr ||
        !is_package_fact(name + ".import"))
      continue;
    for (const auto& module : package.modules) {
      const bool is_its_own =
          package.modules.size() == 1 || normalize_name(module) == name ||
          cell(environment.catalogue().table("import-names").row(module), "package") == name;
      if (is_its_own && is_package_name(module) && module.find_first_of("-.") == std::string::npos)
        tests.push_back({name, "import " + module});
    }
  }
  return tests;
}

ProbeOptions probe_options(const Options& options, const Catalogue& catalogue) {
  ProbeOptions probing{.python = options.python,
                       .outside_probes = options.probes,
                       .routes = load_routes(catalogue),
                       .deep = options.deep};
  if (options.timeout_seconds)
    probing.python_deadline = probing.tool_deadline = in_milliseconds(*options.timeout_seconds);
  probing.total_deadline +=
      probing.python_deadline + probing.tool_deadline * static_cast<int>(options.probes.size());
  return probing;
}

// Those that nothing else requires, which the user must have asked for, and the popular ones. An editable
// install is a project's own code.
Strings packages_worth_importing(const Snapshot& snapshot, const Catalogue& catalogue) {
  const auto demands = collect_demands(Environment(snapshot, catalogue));
  Strings names;
  for (const auto& [name, package] : snapshot.packages) {
    const bool is_popular = catalogue.table("release-dates").row(name) != nullptr;
    const bool was_asked_for = !demands.contains(name) && package.installer != "system";
    if (!package.editable && (is_popular || was_asked_for)) names.push_back(name);
  }
  return names;
}

void note_untried_packages(Snapshot& snapshot) {
  const auto untried =
      std::count_if(snapshot.packages.begin(), snapshot.packages.end(),
                    [&](const auto& entry) { return !snapshot.facts.contains(entry.first + ".import"); });
  if (untried > 0) {
    snapshot.add_problem(
        Problem::Kind::limit,
        fmt::format("--deep did not import {} of the {} packages, other than through the rest", untried,
                    snapshot.packages.size()));
  }
}

Strings fix_options_for(const Options& options) {
  Strings words;
  const auto add = [&](const char* option, const Strings& values) {
    for (const auto& value : values) {
      if (!value.empty() && value != "-") words.insert(words.end(), {option, value});
    }
  };
  add("--python", {options.python});
  add("--log", options.logs);
  add("--rules", options.rule_folders);
  add("--assume", options.assumptions);
  if (options.deep) words.emplace_back("--deep");
  return words;
}

Strings own_folders_of(const Options& options, const Snapshot& snapshot) {
  const auto host = real_host();
  Strings folders{host->working_folder(), "/tmp", host->path_setting("TMPDIR"),
                  snapshot.value("python.prefix")};
  Strings files{options.python, options.config, snapshot.value("python.executable"),
                snapshot.value("python.command")};
  for (const Strings* paths : {&options.sources, &options.logs, &options.probes, &options.rule_folders})
    files.insert(files.end(), paths->begin(), paths->end());
  for (const auto& file : files) folders.push_back(host->is_folder(file) ? file : parent_path(file));
  return folders;
}

// A saved snapshot of a check that failed is as little to go on as the check was.
void note_missing_python(Snapshot& snapshot) {
  const std::string status = snapshot.value("python.status");
  if ((status != "missing" && status != "timeout") || !snapshot.problems_of(Problem::Kind::unread).empty())
    return;
  snapshot.add_problem(Problem::Kind::unread, snapshot.value("python.error") +
                                                  (status == "missing" ? "; name an interpreter with --python"
                                                                       : "; --timeout allows it longer"));
}

Result<void> observe_machine(const Options& options, const Catalogue& catalogue, Observation& observation) {
  const auto host = real_host();
  observation.shell = file_name(host->setting("SHELL"));
  observation.snapshot = run_probes(host, probe_options(options, catalogue));
  Snapshot& snapshot = observation.snapshot;
  const std::string status = snapshot.value("python.status");
  if (status == "missing" && !options.python.empty())
    return failure(snapshot.value("python.error") +
                   ". --python takes an interpreter or an environment's folder.");
  if (status.empty() || (status == "ok" && !snapshot.packages_complete))
    snapshot.add_problem(Problem::Kind::unread, "not all installed packages could be listed");
  observation.fix_options = fix_options_for(options);
  if (options.deep && status == "ok") {
    check_records(*host, observation.snapshot);
    import_for_real(options, catalogue, packages_worth_importing(snapshot, catalogue), observation);
    note_untried_packages(snapshot);
  }
  return {};
}

}  // namespace

std::string obstacle_in(const Snapshot& snapshot) {
  return join(snapshot.problems_of(Problem::Kind::unread), "; ");
}

void import_for_real(const Options& options, const Catalogue& catalogue, const Strings& also,
                     Observation& observation) {
  constexpr double usual_seconds = 120;
  const auto report_progress = [](const std::string& line) { write_aside(line + "\n"); };
  std::vector<ImportTest> tests = import_tests(Environment(observation.snapshot, catalogue), also);
  // Only --apply may change the environment. It imports twice, and compiling a framework takes many seconds.
  for (auto& test : tests) test.may_write_bytecode = options.apply;
  for (auto& log :
       run_import_tests(*real_host(), tests, in_milliseconds(options.timeout_seconds.value_or(usual_seconds)),
                        report_progress, observation.snapshot))
    observation.logs.push_back(std::move(log));
}

Result<Observation> observe(const Options& options, const Catalogue& catalogue) {
  Observation observation;
  Strings empty_logs;
  for (const auto& path : options.logs) {
    auto log = read_input(path, catalogue);
    if (!log) return failure(log.error());
    if (trim(log->text).empty()) empty_logs.push_back(log->display_name());
    observation.logs.push_back(std::move(*log));
  }
  const auto observed = options.sources.empty() ? observe_machine(options, catalogue, observation)
                                                : observe_sources(options, catalogue, observation);
  if (!observed) return failure(observed.error());
  note_missing_python(observation.snapshot);
  observation.own_folders = own_folders_of(options, observation.snapshot);
  for (const auto& log : observation.logs) {
    for (const auto& limit : log.limits) observation.snapshot.add_problem(Problem::Kind::limit, limit);
  }
  for (const auto& name : empty_logs)
    observation.snapshot.add_problem(Problem::Kind::failure,
                                     name + ", which is empty; 2>&1 sends errors to a log too");
  infer_facts(observation.snapshot, catalogue);
  return assume_facts(observation.snapshot, options.assumptions, catalogue).map([&] {
    return std::move(observation);
  });
}

}  // namespace tensordoctor
