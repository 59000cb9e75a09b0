#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/configuration.hpp"
#include "probes/host/driver_child.hpp"
#include "probes/host/services.hpp"
#include "probes/side_by_side.hpp"
#include "rules/builtin.hpp"
#include "rules/source/pack.hpp"

namespace tensordoctor {
namespace {

CommandFunction* function_for(Options::Command command) {
  switch (command) {
    case Options::Command::facts:
      return run_facts;
    case Options::Command::run:
      return run_command;
    case Options::Command::explain:
      return run_explain;
    case Options::Command::list_rules:
      return run_rules_list;
    case Options::Command::test_rules:
      return run_rules_test;
    case Options::Command::build_pack:
      return run_rules_build;
    case Options::Command::update_pack:
      return run_rules_update;
    case Options::Command::fix:
      return run_fix;
    case Options::Command::undo:
      return run_undo;
    case Options::Command::report:
      return run_report;
    case Options::Command::diff:
      return run_diff;
    case Options::Command::check:
      break;
  }
  return run_check;
}

Result<Catalogue> load_catalogue(const Options& options) {
  using enum Options::Command;
  const CatalogueParts parts{.examples = options.command == test_rules,
                             .text_tables = !options.sources.empty() || !options.logs.empty() ||
                                            options.deep ||
                                            has(std::array{run, fix, report, diff}, options.command)};
  Result<Catalogue> catalogue = builtin_catalogue(parts);
  // A pack must stand on the built-in rules alone, and a damaged one must not stop its own update.
  if (!has(std::array{test_rules, build_pack, update_pack}, options.command))
    catalogue = add_installed_packs(std::move(*catalogue));
  if (!catalogue) return catalogue;
  start_aside([rules = catalogue->rules] { rules.wait(); });
  return read_rule_files(options.rule_folders).and_then([&](const std::vector<SourceFile>& files) {
    return add_pack(std::move(*catalogue), files);
  });
}

ExitCode run_program(Options& options) {
  const auto catalogue = apply_configuration(options).and_then([&] { return load_catalogue(options); });
  const auto ready = catalogue ? complete_policy(options, *catalogue) : failure(catalogue.error());
  if (!ready) {
    write_aside(ready.error() + "\n");
    return exit_could_not_check;
  }
  const auto outcome = function_for(options.command)(options, *catalogue);
  if (!outcome) complain(outcome.error());
  // Taking the catalogue apart would be a tenth of a run.
  std::exit(outcome.value_or(exit_could_not_check));
}

}  // namespace
}  // namespace tensordoctor

int main(int count, char** arguments) {
  using namespace tensordoctor;
  try {
    prepare_process();
    if (count == 2 && arguments[1] == driver_child_argument) {
      run_driver_child();
      return 0;
    }
    auto parsed = parse_options(count, arguments);
    auto* options = std::get_if<Options>(&parsed);
    return options == nullptr ? std::get<ExitCode>(parsed) : run_program(*options);
  } catch (const std::exception& error) {
    complain(error.what());
    return exit_could_not_check;
  }
}
