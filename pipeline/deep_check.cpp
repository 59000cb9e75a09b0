#include "pipeline/deep_check.hpp"

#include <fmt/core.h>

#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "probes/deep.hpp"
#include "rules/engine/checks/checks.hpp"
#include "rules/engine/checks/reach.hpp"

namespace tensordoctor {
namespace {

std::vector<ImportTest> import_tests(const Environment& environment, const Strings& also) {
  const Table& table = environment.catalogue().table("import-tests");
  std::vector<ImportTest> tests;
  for (const auto& row : table.rows) {
    const Package* package = environment.package(cell(&row, "key"));
    if (package != nullptr && table.row(cell(&row, "key")) == &row)
      tests.push_back({package->name, std::string(cell(&row, "code")), true});
  }
  for (const auto& [name, package] : environment.snapshot().packages) {
    if (!has(also, name) || table.row(environment.provided_name(name)) != nullptr ||
        !is_package_fact(fact::import_test.of(name)))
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

// An editable install is a project's own code, which is never run.
void add_trials(const Snapshot& snapshot, std::vector<ImportTest>& tests) {
  const auto is_editable = [&](const std::string& name) {
    return snapshot.packages.contains(name) && snapshot.package(name)->editable;
  };
  for (const auto& failure : snapshot.import_failures) {
    const bool runs_project =
        is_editable(failure.package) || is_editable(failure.provider) ||
        std::ranges::any_of(failure.chain, [&](const ImportStep& step) { return is_editable(step.package); });
    if (failure.statement.empty() || runs_project ||
        std::ranges::any_of(tests, [&](const ImportTest& test) { return test.code == failure.statement; }))
      continue;
    tests.push_back({.package = failure.is_in_own_code() ? failure.imported : failure.package,
                     .code = failure.statement,
                     .is_only_a_trial = true});
  }
}

// Those that were asked for by name, and the popular ones.
Strings packages_worth_importing(const Snapshot& snapshot, const Catalogue& catalogue) {
  const Environment environment(snapshot, catalogue);
  const Wanted wanted(environment);
  Strings names;
  for (const auto& [name, package] : snapshot.packages) {
    const bool is_popular = catalogue.table("release-dates").row(name) != nullptr;
    if (!package.editable && (is_popular || wanted.was_asked_for(name))) names.push_back(name);
  }
  return names;
}

void note_untried_packages(Snapshot& snapshot) {
  const auto untried = std::count_if(
      snapshot.packages.begin(), snapshot.packages.end(),
      [&](const auto& entry) { return !snapshot.facts.contains(fact::import_test.of(entry.first)); });
  if (untried > 0) {
    snapshot.add_problem(
        Problem::Kind::limit,
        fmt::format("--deep did not import {} of the {} packages, other than through the rest", untried,
                    snapshot.packages.size()));
  }
}

ImportTestOptions testing_options(const ObserveOptions& options) {
  constexpr std::chrono::minutes usual_deadline{2};
  return {options.timeout().value_or(usual_deadline), options.may_write_bytecode, options.report_progress};
}

bool torch_has_several_gpus(const Snapshot& snapshot) {
  const std::string build = snapshot.value(fact::build.of("torch"));
  // MIG instances cannot reach each other.
  if (has(snapshot.fact(fact::gpu_mig).values, "on")) return false;
  return (build == "cuda" || build == "rocm") && snapshot.value(fact::import_test.of("torch")) == "ok" &&
         std::ranges::count(snapshot.fact(fact::gpu_vendor).values, build == "cuda" ? "nvidia" : "amd") > 1;
}

void import_for_real(const Host& host, const ObserveOptions& options, std::vector<ImportTest> tests,
                     Observation& observation) {
  if (options.deep) add_trials(observation.snapshot, tests);
  for (auto& log : run_import_tests(host, tests, testing_options(options), observation.snapshot))
    observation.logs.push_back(std::move(log));
}

}  // namespace

void import_changed(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                    const Strings& changed, Observation& observation) {
  const Environment environment(observation.snapshot, catalogue);
  std::vector<ImportTest> tests = import_tests(environment, changed);
  std::erase_if(tests, [&](const ImportTest& test) {
    const Package& package = *observation.snapshot.package(test.package);
    // torch uses NumPy without saying so.
    return !options.deep && std::ranges::none_of(changed, [&](const std::string& name) {
      return name == package.name || package.needs(name) ||
             (name == "numpy" && is_framework(environment, package.name));
    });
  });
  // Only the frameworks' tests claim a GPU's memory, so the rest need not wait for them.
  for (auto& test : tests) test.uses_devices = is_framework(environment, test.package);
  import_for_real(host, options, std::move(tests), observation);
}

void check_deeply(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                  Observation& observation) {
  check_records(host, observation.snapshot);
  const Strings also = packages_worth_importing(observation.snapshot, catalogue);
  import_for_real(host, options, import_tests(Environment(observation.snapshot, catalogue), also),
                  observation);
  if (torch_has_several_gpus(observation.snapshot))
    run_gpu_tests(host, catalogue.table("gpu-tests"), testing_options(options), observation.snapshot);
  note_untried_packages(observation.snapshot);
}

}  // namespace tensordoctor
