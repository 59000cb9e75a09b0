#include "pipeline/deep_check.hpp"

#include <fmt/core.h>

#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"
#include "probes/deep.hpp"
#include "rules/engine/checks/demands.hpp"

namespace tensordoctor {
namespace {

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

}  // namespace

void import_for_real(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                     const Strings& also, Observation& observation) {
  constexpr std::chrono::minutes usual_deadline{2};
  std::vector<ImportTest> tests = import_tests(Environment(observation.snapshot, catalogue), also);
  for (auto& test : tests) test.may_write_bytecode = options.may_write_bytecode;
  for (auto& log : run_import_tests(host, tests, options.timeout().value_or(usual_deadline),
                                    options.report_progress, observation.snapshot))
    observation.logs.push_back(std::move(log));
}

void check_deeply(const Host& host, const ObserveOptions& options, const Catalogue& catalogue,
                  Observation& observation) {
  check_records(host, observation.snapshot);
  import_for_real(host, options, catalogue, packages_worth_importing(observation.snapshot, catalogue),
                  observation);
  note_untried_packages(observation.snapshot);
}

}  // namespace tensordoctor
