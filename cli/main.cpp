#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/configuration.hpp"
#include "probes/host/driver_child.hpp"
#include "probes/host/services.hpp"

namespace tensordoctor {
namespace {

CommandFunction* function_for(Options::Command command) {
  switch (command) {
    case Options::Command::facts:
      return run_facts;
    case Options::Command::explain:
      return run_explain;
    case Options::Command::mcp:
      return run_mcp;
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
    case Options::Command::series:
      return run_series;
    case Options::Command::plan:
      return run_plan;
    case Options::Command::undo:
      return run_undo;
    case Options::Command::report:
      return run_report;
    case Options::Command::diff:
      return run_diff;
    case Options::Command::check:
    case Options::Command::run:
      break;
  }
  return run_check;
}

ExitCode run_program(Options& options) {
  if (options.command == Options::Command::run) run_command(options);
  const auto catalogue = configure(options);
  if (!catalogue) {
    print_to_stderr(catalogue.error() + "\n");
    return exit_could_not_check;
  }
  if (const auto spared = spare_inputs(options); !spared) {
    print_error(spared.error());
    return exit_could_not_check;
  }
  const auto outcome = function_for(options.command)(options, *catalogue);
  if (!outcome) print_error(outcome.error());
  // A probe that is stuck may still be using static objects, so none is destroyed.
  (void)std::fflush(nullptr);
  std::_Exit(outcome.value_or(exit_could_not_check));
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
    print_error(error.what());
    return exit_could_not_check;
  }
}
