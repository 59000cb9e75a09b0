#pragma once

#include <optional>
#include <string>
#include <variant>

#include "base/text.hpp"
#include "pipeline/observe.hpp"
#include "rules/engine/verdict/policy.hpp"

namespace tensordoctor {

enum ExitCode { exit_clear = 0, exit_findings = 1, exit_could_not_check = 2 };

enum class Format { text, markdown, json, sarif, junit, github };
constexpr auto names_of(Format /*format*/) {
  return std::array{"text", "markdown", "json", "sarif", "junit", "github"};
}

struct Options : ObserveOptions {
  enum class Command {
    check,
    report,
    diff,
    facts,
    run,
    fix,
    series,  // fix -- COMMAND
    undo,
    plan,
    explain,
    mcp,
    list_rules,
    test_rules,
    build_pack,
    update_pack
  };

  Command command = Command::check;
  Strings command_line;
  Strings rule_folders;
  Strings project_rule_folders;  // named by the project's configuration, and so not trusted
  Format format = Format::text;
  std::string output;
  std::string fail_on;
  bool verbose = false;
  bool brief = false;
  std::string rule_id;

  bool no_redact = false;
  std::string issue_template;
  bool copy = false;
  Strings compared;

  std::string config;
  bool no_config = false;
  std::string baseline;
  Policy policy;

  Strings kept;
  std::string as_of;
  int most_rounds = 8;
  bool apply = false;
  bool yes = false;
  bool allow_warnings = false;
  std::string project;
  bool no_project = false;
  bool save = false;
  bool constraints = false;
  bool no_build = false;
  std::string undo_file;

  Strings requirements;
  Strings requirement_files;
  std::string new_environment;
  std::string torch_index;

  Edition edition;
  std::string pack_source;
  std::string pack_key;
  std::string user_config;

  [[nodiscard]] bool has_own_rules() const { return !rule_folders.empty() || !project_rule_folders.empty(); }

  // Nothing for "never".
  [[nodiscard]] std::optional<Severity> threshold() const {
    return fail_on.empty() ? Severity::error : parse_enum<Severity>(fail_on);
  }
};

// An exit code means that there is no more to do: help or a usage error has been printed.
std::variant<Options, ExitCode> parse_options(int count, const char* const* arguments);

}  // namespace tensordoctor
