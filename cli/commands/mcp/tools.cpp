#include "cli/commands/mcp/tools.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"
#include "probes/host/real_host.hpp"
#include "probes/host/scratch.hpp"

namespace tensordoctor {
namespace {

struct ToolParameter {
  enum class Kind { flag, word, words, paths, input };

  const char* name;
  Kind kind;
  const char* option;  // that passes it on; empty for an operand
  const char* description;
  bool is_required = false;

  [[nodiscard]] bool is_list() const { return kind == Kind::words || kind == Kind::paths; }
};

struct McpTool {
  enum class Reads { rules, text, machine, machine_and_index };

  const char* name;
  const char* description;
  Reads reads;
  Strings command;
  std::vector<ToolParameter> parameters;
};

// No parameter names a program or a configuration: a model may have been talked into its arguments.
const std::vector<McpTool>& mcp_tools() {
  using enum ToolParameter::Kind;
  constexpr ToolParameter code{
      "paths", paths, "",
      "Scripts, notebooks or project folders to check against the environment. They are read, never run."};
  constexpr ToolParameter log{"log", input, "--log",
                              "What a failing run in this environment printed, with the whole traceback."};
  static const std::vector<McpTool> tools{
      {"check_environment",
       "Finds what is wrong with the Python environment on this machine: packages that clash or cannot be "
       "imported, and GPU, driver and CUDA faults. Imports nothing. Use it when an import, an install or a "
       "GPU call fails, before changing any package. facts['python.executable'] says which Python it "
       "checked.",
       McpTool::Reads::machine,
       {"check", "--format=json", "--brief"},
       {code, log, {"quick", flag, "--quick", "Read no Python source. Does not go with paths."}}},
      {"diagnose",
       "Judges a text by itself, without looking at this machine's packages. For a failure on this machine, "
       "check_environment with log knows more.",
       McpTool::Reads::text,
       {"check", "--format=json", "--brief"},
       {{"text", input, "--from",
         "A bug report, a traceback, an installer's output, a package list, requirements or a lock file. "
         "Versions and the error together tell the most.",
         true}}},
      {"explain",
       "Says what a finding's rule means, when it applies, how it is cured, and what its sources are.",
       McpTool::Reads::rules,
       {"explain"},
       {{"rule", word, "", "A finding's 'rule', such as pandas-built-for-numpy-1.", true}}},
      {"plan_fix",
       "Plans the smallest change of packages that clears the findings of check_environment, by dry runs of "
       "the environment's installer against its package index. Installs and builds nothing. The user can "
       "carry it out with 'tensordoctor fix --apply', which can be undone.",
       McpTool::Reads::machine_and_index,
       {"fix", "--format=json", "--brief", "--no-build"},
       {code,
        log,
        {"keep", words, "--keep", "Packages to leave at their versions."},
        {"as_of", word, "--as-of", "Take every package back to its release of this day, as YYYY-MM-DD."}}}};
  return tools;
}

Json schema_of(const ToolParameter& parameter) {
  Json schema{{"type", parameter.kind == ToolParameter::Kind::flag ? "boolean" : "string"}};
  if (parameter.is_list()) schema = {{"type", "array"}, {"items", schema}};
  schema["description"] = parameter.description;
  return schema;
}

// The words after the program's name, and its standard input.
struct ToolRun {
  Strings words;
  std::string input;
};

// What the user gave the server.
Strings standing_options(const Options& options, McpTool::Reads reads) {
  Strings words;
  const auto add = [&](const std::string& option, const Strings& values) {
    for (const auto& value : values) {
      if (!value.empty()) words.push_back(fmt::format("{}={}", option, value));
    }
  };
  add("--rules", options.rule_folders);
  add("--config", {options.config});
  if (options.no_config) words.emplace_back("--no-config");
  if (reads < McpTool::Reads::machine) return words;
  add("--python", {options.python});
  add("--probe", options.probes);
  if (options.timeout_seconds) add("--timeout", {std::to_string(*options.timeout_seconds)});
  return words;
}

// No value can come out as an option or a command.
Result<void> add_text_value(const ToolParameter& parameter, const Json& value, ToolRun& run) {
  if (!value.is_string())
    return failure(parameter.is_list() ? "must be a list of strings" : "must be a string");
  const auto& text = value.get_ref<const std::string&>();
  if (parameter.kind == ToolParameter::Kind::input) {
    run.words.insert(run.words.end(), {parameter.option, "-"});
    run.input = text;
  } else if (parameter.kind == ToolParameter::Kind::paths) {
    const auto host = real_host();
    const auto path = host->real_path(text.starts_with("~/") ? host->home() + text.substr(1) : text);
    if (!path) return failure(fmt::format("names {}: {}", printable(text), path.error().reason));
    run.words.push_back(*path);
  } else {
    if (text.empty() || text.starts_with('-') || printable(text) != text)
      return failure(fmt::format("cannot be '{}'", printable(text)));
    run.words.push_back(*parameter.option == '\0' ? text : fmt::format("{}={}", parameter.option, text));
  }
  return {};
}

Result<void> add_tool_argument(const ToolParameter& parameter, const Json& value, ToolRun& run) {
  // Models fill in what they mean to leave out.
  if (value.is_null() || value == Json("")) {
    if (parameter.is_required) return failure("is required");
    return {};
  }
  if (parameter.kind == ToolParameter::Kind::flag) {
    if (!value.is_boolean()) return failure("must be true or false");
    if (value == true) run.words.emplace_back(parameter.option);
    return {};
  }
  if (!parameter.is_list()) return add_text_value(parameter, value, run);
  if (!value.is_array()) return failure("must be a list of strings");
  for (const Json& item : value) {
    if (auto added = add_text_value(parameter, item, run); !added) return added;
  }
  return {};
}

Result<ToolRun> tool_run_for(const McpTool& tool, const Json& arguments, const Options& options) {
  Strings names;
  for (const auto& parameter : tool.parameters) names.emplace_back(parameter.name);
  for (const auto& argument : arguments.items()) {
    if (!has(names, argument.key()))
      return failure(fmt::format("{} has no argument '{}'. It takes {}.", tool.name,
                                 printable(argument.key()), join_in_prose(names)));
  }
  ToolRun run{tool.command, ""};
  for (auto& word : standing_options(options, tool.reads)) run.words.push_back(std::move(word));
  for (const auto& parameter : tool.parameters) {
    if (const auto added = add_tool_argument(parameter, arguments.value(parameter.name, Json()), run); !added)
      return failure(fmt::format("'{}' {}.", parameter.name, added.error()));
  }
  return run;
}

// Fails if it printed no report.
Result<CommandOutcome> run_ourselves(const ToolRun& run) {
  constexpr std::chrono::minutes deadline{15};
  const auto host = real_host();
  Command command{.arguments = run.words, .deadline = deadline};
  command.arguments.insert(command.arguments.begin(), host->own_executable());
  std::optional<ScratchFolder> scratch;
  if (!run.input.empty()) command.input_file = scratch.emplace().write("input", run.input);
  auto outcome = host->run(command);
  if (!outcome || outcome->end != CommandOutcome::End::exited)
    return failure("tensordoctor " + describe_failure(command, outcome));
  if (outcome->output.empty()) return failure(std::string(trim(outcome->errors)));
  return std::move(*outcome);
}

// The folders stay, since the reader must act on them.
std::string without_secrets(const std::string& text, Redactor& redactor) {
  redactor.paths().spare_folders_in(text);
  return redactor.clean(text);
}

void redact_texts(Json& value, Redactor& redactor) {
  if (value.is_string()) value = without_secrets(value, redactor);
  if (!value.is_structured()) return;
  for (Json& part : value) redact_texts(part, redactor);
}

Json tool_result(const std::string& text, bool is_error) {
  return {{"content", Json::array({{{"type", "text"}, {"text", text}}})}, {"isError", is_error}};
}

}  // namespace

Json McpTools::definitions() {
  Json definitions = Json::array();
  for (const auto& tool : mcp_tools()) {
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    for (const auto& parameter : tool.parameters) {
      schema["properties"][parameter.name] = schema_of(parameter);
      if (parameter.is_required) schema["required"].push_back(parameter.name);
    }
    const Json hints{{"readOnlyHint", true},
                     {"openWorldHint", tool.reads == McpTool::Reads::machine_and_index}};
    definitions.push_back({{"name", tool.name},
                           {"description", tool.description},
                           {"inputSchema", schema},
                           {"annotations", hints}});
  }
  return definitions;
}

Result<Json> McpTools::call(const std::string& name, const Json& arguments) const {
  const auto tool = std::ranges::find_if(mcp_tools(), [&](const McpTool& each) { return each.name == name; });
  if (tool == mcp_tools().end()) return failure("Unknown tool: " + printable(name));
  const auto outcome = tool_run_for(*tool, arguments, options_).and_then(run_ourselves);

  // Reports come redacted. Messages and a plan's commands do not, since they are meant for a terminal.
  Redactor redactor(identity_of(*real_host()), catalogue_, {}, Audience::owner);
  if (!outcome) return tool_result(without_secrets(outcome.error(), redactor), true);
  if (tool->reads == McpTool::Reads::rules) return tool_result(outcome->output, false);
  Json document = Json::parse(outcome->output);
  for (const char* key : {"commands", "project", "remarks"}) {
    if (document.contains(key)) redact_texts(document[key], redactor);
  }
  Json result = tool_result(json_line(document), outcome->code == exit_could_not_check);
  result["structuredContent"] = std::move(document);
  return result;
}

}  // namespace tensordoctor
