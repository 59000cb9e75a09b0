#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include "base/calendar.hpp"
#include "cli/output.hpp"
#include "cli/render/manual.hpp"
#include "cli/usage_faults.hpp"

namespace tensordoctor {
namespace {

void add_repeatable(CLI::App& app, const char* name, Strings& values, const char* type, const char* help) {
  app.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

void add_format_option(CLI::App& app, Options& options, const char* help, const Strings& choices) {
  const auto choose = [&options](const std::string& name) {
    options.format = parse_enum<Format>(name).value_or(Format::text);
  };
  app.add_option_function<std::string>("--format", choose, help)
      ->type_name("")
      ->check(CLI::IsMember(choices));
}

void add_rules_option(CLI::App& app, Options& options) {
  add_repeatable(app, "--rules", options.rule_folders, "DIR", "Add the rules and tables in this folder");
  app.add_option("--config", options.config, "Default: the nearest tensordoctor.toml or pyproject.toml")
      ->type_name("FILE");
  app.add_flag("--no-config", options.no_config, "Read no configuration");
}

void add_sharing_options(CLI::App& app, Options& options) {
  app.add_flag("--no-redact", options.no_redact, "Keep user names, home folders and secrets in the output");
}

void add_machine_options(CLI::App& app, Options& options) {
  const CLI::Validator not_empty([](const std::string& value) { return value.empty() ? "it is empty" : ""; },
                                 "");
  app.add_option("--python", options.python,
                 "An interpreter or an environment's folder (default: the active one, or a project's .venv)")
      ->type_name("PATH")
      ->check(not_empty);
  add_repeatable(app, "--probe", options.probes, "EXE", "Run this program for more facts");
  app.add_option("--timeout", options.timeout_seconds,
                 "How long Python (10), the driver (5), probes (5), reading source (30) and each --deep "
                 "import (120) may take")
      ->type_name("SECONDS")
      ->check(CLI::Range(0.01, 3600.0).description(""));
  app.add_option("-o,--output", options.output, "Write to this file")->type_name("FILE");
  add_rules_option(app, options);
}

void add_evidence_options(CLI::App& app, Options& options) {
  add_repeatable(app, "--log", options.logs, "FILE", "Output of a failing run, or - for standard input");
  add_machine_options(app, options);
  add_repeatable(app, "--assume", options.assumptions, "FACT=VALUE",
                 "Judge for another machine, as with driver.version=535 or gpu=A100");
  app.add_flag("--deep", options.deep,
               "Also import the main packages for real, and check every installed file");
  app.add_flag("--quick", options.quick, "Read no Python source");
}

void add_target_options(CLI::App& app, Options& options) {
  app.add_option("--platform", options.platform,
                 "With --from: linux, windows or macos, or such as linux-aarch64")
      ->type_name("NAME");
  app.add_option("--python-version", options.python_version,
                 "With --from: the Python to read a project's file for")
      ->type_name("X.Y");
  add_repeatable(app, "--extra", options.extras, "NAME", "With --from: an extra, group or pixi environment");
}

void add_input_options(CLI::App& app, Options& options) {
  add_repeatable(app, "--from", options.sources, "FILE|DIR|URL|-",
                 "Read a bug report, package list, lock file, Dockerfile or project instead of this machine");
  add_evidence_options(app, options);
  add_target_options(app, options);
  add_sharing_options(app, options);
}

void add_brief_option(CLI::App& app, Options& options) {
  app.add_flag("--brief", options.brief, "With --format json: only the gist, on one line");
}

void add_report_options(CLI::App& app, Options& options) {
  add_format_option(app, options, "The report's format (default: text)",
                    {"text", "markdown", "json", "sarif", "junit", "github"});
  add_brief_option(app, options);
  app.add_flag("-v,--verbose", options.verbose,
               "Show every finding in full, why others were left out, and the undecided rules");
}

void add_threshold_option(CLI::App& app, Options& options) {
  app.add_option("--fail-on", options.fail_on, "Exit with 1 at this severity or above (default: error)")
      ->type_name("")
      ->check(CLI::IsMember({"error", "warning", "note", "never"}));
}

void add_code_operands(CLI::App& app, Options& options) {
  app.add_option("paths", options.code_paths,
                 "Also check these scripts, notebooks or project folders, which are never run")
      ->type_name("[PATH...]");
}

void add_check_options(CLI::App& app, Options& options) {
  add_code_operands(app, options);
  add_input_options(app, options);
  add_report_options(app, options);
  add_threshold_option(app, options);
  app.add_option("--baseline", options.baseline,
                 "An earlier JSON report, whose findings do not fail this check")
      ->type_name("FILE");
}

CLI::App& add_command(CLI::App& parent, const char* name, const char* help, Options& options,
                      Options::Command command) {
  return *parent.add_subcommand(name, help)->callback([&options, command] { options.command = command; });
}

void add_sharing_commands(CLI::App& app, Options& options) {
  auto& report =
      add_command(app, "report", "Print Markdown to paste into an issue", options, Options::Command::report);
  add_code_operands(report, options);
  add_input_options(report, options);
  report
      .add_option("--template", options.issue_template,
                  "Fill in the issue template of tensorflow, tfds, pytorch, jax or transformers")
      ->type_name("PROJECT");
  report.add_flag("--copy", options.copy, "Also put it on the clipboard");

  auto& diff = add_command(app, "diff", "Compare environments, snapshots, pastes or lock files", options,
                           Options::Command::diff);
  diff.add_option("inputs", options.compared, "Two or more")
      ->required()
      ->expected(2, -1)
      ->type_name("PATH|URL|-");
  add_format_option(diff, options, "Default: text", {"text", "json"});
  diff.add_flag("-v,--verbose", options.verbose, "Show every difference and every group");
  diff.add_option("-o,--output", options.output, "Write to this file")->type_name("FILE");
  add_target_options(diff, options);
  add_rules_option(diff, options);
  add_sharing_options(diff, options);
  diff.footer("Exit status: 0 no known difference, 1 differences, 2 could not compare.");
}

CLI::App& add_fix_command(CLI::App& app, Options& options) {
  auto& fix = add_command(app, "fix", "Plan the smallest change of packages that clears the findings",
                          options, Options::Command::fix);
  add_code_operands(fix, options);
  add_evidence_options(fix, options);
  add_repeatable(fix, "--keep", options.kept, "PACKAGE", "Leave this package at its version");
  const CLI::Validator date(
      [](const std::string& value) { return is_date(value) ? "" : "it is not a date such as 2024-03-31"; },
      "");
  fix.add_option("--as-of", options.as_of, "Take every package back to its release of this day")
      ->type_name("YYYY-MM-DD")
      ->check(date);
  auto* apply = fix.add_flag("--apply", options.apply, "Carry the plan out, after asking");
  auto* undo = fix.add_option("--undo", options.undo_file, "Take back the last --apply")
                   ->type_name("[FILE]")
                   ->expected(0, 1)
                   ->excludes(apply);
  fix.add_flag("-y,--yes", options.yes, "Do not ask; and undo if things get worse");
  fix.add_flag("--allow-warnings", options.allow_warnings,
               "With --yes: accept a new warning as the price of curing an error");
  auto* save =
      fix.add_flag("--save", options.save, "With --apply: also write the cure into the project's files");
  auto* project =
      fix.add_option("--project", options.project, "The folder or file that declares the packages")
          ->type_name("PATH");
  fix.add_flag("--no-project", options.no_project, "Neither respect the project's pins nor edit its files")
      ->excludes(save, project);
  fix.add_flag("--constraints", options.constraints, "Print a constraints file that keeps the faults away")
      ->excludes(apply, undo);
  fix.add_flag("--no-build", options.no_build,
               "Plan with wheels alone, since building a package runs its code")
      ->excludes(apply);
  fix.add_option("--rounds", options.most_rounds, "With a COMMAND: how many plans to try (default: 8)")
      ->type_name("N")
      ->check(CLI::Range(1, 100).description(""));
  fix.footer(
      "Usage: tensordoctor fix [OPTIONS] [PATH...] [-- COMMAND [ARGUMENT...]]\n"
      "With --apply, the command is run again after each plan, until it passes. --timeout limits each run "
      "(600).");
  add_format_option(fix, options, "The plan's format (default: text)", {"text", "json"});
  add_brief_option(fix, options);
  add_threshold_option(fix, options);
  add_sharing_options(fix, options);
  return fix;
}

void add_mcp_command(CLI::App& app, Options& options) {
  auto& mcp = add_command(app, "mcp", "Serve read-only tools to a coding agent, on standard input and output",
                          options, Options::Command::mcp);
  add_machine_options(mcp, options);
  mcp.remove_option(mcp.get_option("--output"));
  mcp.footer("The tools are check_environment, diagnose, explain and plan_fix.");
}

void add_plan_command(CLI::App& app, Options& options) {
  auto& plan = add_command(app, "plan", "Print the install command that will work on this machine", options,
                           Options::Command::plan);
  plan.add_option("requirements", options.requirements, "What to install, such as torch or 'gensim==4.3.2'")
      ->type_name("[REQUIREMENT...]");
  add_repeatable(plan, "-r,--requirement", options.requirement_files, "FILE",
                 "Install what this requirements file lists");
  plan.add_option("--new", options.new_environment, "Plan for a new virtual environment in this folder")
      ->type_name("DIR");
  add_machine_options(plan, options);
  add_repeatable(plan, "--assume", options.assumptions, "FACT=VALUE",
                 "Plan for another machine, as with driver.version=535 or gpu=A100");
  add_repeatable(plan, "--keep", options.kept, "PACKAGE", "Leave this package at its version");
  plan.add_option("--torch-index", options.torch_index,
                  "A mirror of PyTorch's index, with its folders cpu, cu126 and so on")
      ->type_name("URL");
  plan.add_flag("--apply", options.apply, "Carry the plan out, after asking. 'fix --undo' takes it back");
  plan.add_flag("-y,--yes", options.yes, "Do not ask; and undo if things get worse");
  plan.add_flag("--allow-warnings", options.allow_warnings,
                "With --yes: accept a plan that brings a warning");
  add_format_option(plan, options, "The plan's format (default: text)", {"text", "json"});
  add_sharing_options(plan, options);
  plan.footer("Exit status: 0 there is a plan or nothing to do, 1 there is none, 2 could not plan.");
}

void add_rule_commands(CLI::App& app, Options& options) {
  auto& explain = add_command(app, "explain", "Show what a rule says, and its sources", options,
                              Options::Command::explain);
  explain.add_option("rule", options.rule_id, "The id in brackets after a finding")
      ->required()
      ->type_name("RULE");
  add_rules_option(explain, options);

  auto& rules = *app.add_subcommand("rules", "List, test, build or update rules")->require_subcommand(1);
  add_rules_option(rules, options);
  auto& list = add_command(rules, "list", "List every rule", options, Options::Command::list_rules);
  add_format_option(list, options, "The list's format (default: text)", {"text", "json"});
  add_rules_option(list, options);
  auto& test = add_command(rules, "test", "Run the examples of the rules in --rules, or of the built-in ones",
                           options, Options::Command::test_rules);
  add_rules_option(test, options);

  auto& build = add_command(rules, "build", "Test the rules in --rules, and build them into one pack to sign",
                            options, Options::Command::build_pack);
  add_rules_option(build, options);
  build.get_option("--rules")->required();
  build.add_option("--name", options.edition.name, "The pack's name")->required();
  build.add_option("--serial", options.edition.serial, "Higher in each release of it")
      ->required()
      ->check(CLI::NonNegativeNumber.description(""));
  build.add_option("--date", options.edition.date, "Default: today")->type_name("YYYY-MM-DD");
  build.add_option("-o,--output", options.output, "Write to this file")->type_name("FILE");
  auto& update =
      add_command(rules, "update", "Install a signed pack", options, Options::Command::update_pack);
  update.add_option("source", options.pack_source, "Default: rules-url in your configuration")
      ->type_name("URL|FILE");
  update.add_option("--key", options.pack_key, "The signer's minisign public key (default: rules-key)")
      ->type_name("KEY|FILE");
}

// An option may stand both before and after the command. CLI11 would keep only the later values.
Strings gather(const CLI::App& app, const char* name) {
  const CLI::Option* option = app.get_option_no_throw(name);
  Strings values = option == nullptr ? Strings{} : option->results();
  for (const CLI::App* command : app.get_subcommands()) {
    for (auto& value : gather(*command, name)) values.push_back(std::move(value));
  }
  return values;
}

void describe_commands(const CLI::App& app, const std::string& path, std::vector<CommandHelp>& commands) {
  CommandHelp command{path, app.get_description(), path == " run" ? " -- COMMAND..." : ""};
  for (const CLI::Option* option : app.get_options()) {
    const std::string type = option->get_type_name();
    const auto listed = cut(cut(type, "{").second, "}").first;
    const Views choices = listed.empty() ? Views{} : split(listed, ',');
    OptionHelp help{{},
                    option->get_expected_max() == 0 ? "" : type,
                    {choices.begin(), choices.end()},
                    option->get_description()};
    for (const auto& name : option->get_snames()) help.names.push_back("-" + name);
    for (const auto& name : option->get_lnames()) help.names.push_back("--" + name);
    if (help.names.empty()) command.operands += " " + (choices.empty() ? type : join(help.choices, "|"));
    if (!help.names.empty()) command.options.push_back(std::move(help));
  }
  const auto subcommands = app.get_subcommands({});
  for (const CLI::App* subcommand : subcommands) command.subcommands.push_back(subcommand->get_name());
  commands.push_back(std::move(command));
  for (const CLI::App* subcommand : subcommands)
    describe_commands(*subcommand, path + " " + subcommand->get_name(), commands);
}

ExitCode print_manual(const CLI::App& app, const std::string& kind) {
  std::vector<CommandHelp> commands;
  describe_commands(app, "", commands);
  return write_output("", render_manual(kind, commands)).map_error(print_error) ? exit_clear
                                                                                : exit_could_not_check;
}

// CLI11 would list twenty options before the first command.
class CommandsFirst final : public CLI::Formatter {
 public:
  std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
    if (app->get_parent() != nullptr) return Formatter::make_help(app, std::move(name), mode);
    return make_description(app) + "Usage: tensordoctor [COMMAND] [OPTIONS] [PATH...]\n" +
           make_subcommands(app, mode) +
           R"(
Examples:
  tensordoctor --python .venv            Check an environment
  tensordoctor train.py                  Check your own code against it, without running it
  tensordoctor run -- python train.py    Run a command, and diagnose it if it fails
  tensordoctor fix --apply -- python train.py
                                         Change packages and run it again, until it passes
  tensordoctor plan torch                Choose the build for this machine, and print the command
  tensordoctor --from uv.lock            Check a lock file, a package list or a bug report
)" + make_groups(app, mode) +
           make_footer(app);
  }
};

}  // namespace

std::variant<Options, ExitCode> parse_options(int count, const char* const* arguments) {
  Options options;
  CLI::App app("Finds what is wrong with a Python machine-learning environment, without importing anything.",
               "tensordoctor");
  app.footer("Exit status: 0 nothing at or above --fail-on, 1 findings, 2 could not check.");
  app.formatter(std::make_shared<CommandsFirst>());
  app.group("Commands");
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", "tensordoctor " TENSORDOCTOR_VERSION);
  add_check_options(app, options);
  // For the wheel's Python module, and so left out of the help.
  app.add_option("--caller", options.caller)->group("");
  add_check_options(
      add_command(app, "check", "Check an environment (the default)", options, Options::Command::check),
      options);
  auto& facts =
      add_command(app, "facts", "Print all that was observed, as JSON", options, Options::Command::facts);
  add_code_operands(facts, options);
  add_input_options(facts, options);
  auto& run = add_command(app, "run", "Run a command, and diagnose it if it fails or logs a known error",
                          options, Options::Command::run);
  add_machine_options(run, options);
  add_report_options(run, options);
  add_sharing_options(run, options);
  run.footer("Usage: tensordoctor run [OPTIONS] -- COMMAND [ARGUMENT...]\nThe exit status is the command's.");
  add_sharing_commands(app, options);
  const auto& fix = add_fix_command(app, options);
  add_plan_command(app, options);
  add_rule_commands(app, options);
  add_mcp_command(app, options);
  std::string manual;
  app.add_subcommand("generate", "Print the man page, or the completions for a shell")
      ->add_option("kind", manual, "Which")
      ->required()
      ->check(CLI::IsMember({"man", "bash", "zsh", "fish"}));

  // Keep what follows "run --" or "fix --" from CLI11, which would split it or take it for options.
  const auto* separator = std::find(arguments, arguments + count, std::string_view("--"));
  const bool takes_command =
      separator != arguments + count &&
      std::any_of(arguments, separator, [](std::string_view word) { return word == "run" || word == "fix"; });
  if (takes_command) {
    options.command_line = {separator + 1, arguments + count};
    count = static_cast<int>(separator - arguments);
  }
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return exit_clear;
  } catch (const CLI::ParseError& error) {
    print_error(std::string(error.what()) +
                (run.parsed() ? ". Put -- before the command to run."
                              : ". 'tensordoctor --help' lists the commands and options."));
    return exit_could_not_check;
  }
  if (!manual.empty()) return print_manual(app, manual);
  if (fix.parsed() && takes_command) options.command = Options::Command::series;
  if (fix.count("--undo") > 0) options.command = Options::Command::undo;
  // Only --apply may change the environment. It imports twice, and compiling a framework takes many seconds.
  options.may_write_bytecode = options.apply;
  options.report_progress = [](const std::string& line) { print_to_stderr(line + "\n"); };
  options.rule_folders = gather(app, "--rules");
  options.logs = gather(app, "--log");
  options.probes = gather(app, "--probe");
  options.sources = gather(app, "--from");
  options.assumptions = gather(app, "--assume");
  options.extras = gather(app, "--extra");
  options.code_paths = gather(app, "paths");
  Strings commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
  if (const std::string fault = usage_fault(options, commands); !fault.empty()) {
    print_error(fault);
    return exit_could_not_check;
  }
  return options;
}

}  // namespace tensordoctor
