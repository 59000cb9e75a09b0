// conda, mamba and micromamba.

#include "base/pattern.hpp"
#include "probes/readers/docker/request_reader.hpp"

namespace tensordoctor::docker {
namespace {

// Where conda is does not matter, since environment_key keeps only the name.
std::string prefix_named(const Step& step, std::string_view name) {
  if (contains(name, "/")) return step.path(name);
  return name.empty() || name == "base" ? "/opt/conda" : "/opt/conda/envs/" + std::string(name);
}

std::string prefix_of(const Step& step, const Arguments& arguments, std::string_view file_name) {
  static const Pattern name_line(R"re((?m)^name: *["']?([\w.-]+))re");
  if (arguments.has_option("-p --prefix")) return step.path(arguments.value("-p --prefix"));
  if (arguments.has_option("-n --name")) return prefix_named(step, arguments.value("-n --name"));
  const Log file = file_name.empty() ? Log() : step.find(file_name).file.value_or(Log());
  const Views found = name_line.match(file.text);
  return prefix_named(step, found.empty() ? value_of(step.variables, "CONDA_PREFIX") : found[1]);
}

// A file of conda's specs, one on each line.
std::vector<Word> specs_in(const Log& file, std::size_t line) {
  std::vector<Word> specs;
  for (const auto text : split_lines(file.text)) {
    if (const auto spec = trim(cut(text, "#").first); !spec.empty())
      specs.push_back({std::string(spec), line});
  }
  return specs;
}

InstallRequest read_conda_request(const Step& step, Words operands, const std::string& file,
                                  const PythonEnvironment& environment) {
  // The file or the command chooses the Python.
  RequestReader reader(step, {});
  std::vector<Word> specs(operands.begin(), operands.end());
  const auto plain = file.ends_with(".txt") ? step.find(file).file : std::nullopt;
  if (plain && !contains(plain->text, "@EXPLICIT")) {
    for (auto& spec : specs_in(*plain, step.command.line)) specs.push_back(std::move(spec));
  } else if (!file.empty()) {
    reader.add_project_file({file}, {});
  }
  if (!specs.empty()) reader.add_conda_specs(specs);
  InstallRequest request = std::move(reader).finish();
  // Its solver may change any package, by requirements that are not those of the wheels.
  request.has_unknown_needs = request.has_unknown_needs || !environment.contents.packages.empty();
  return request;
}

}  // namespace

void run_conda(const Step& step, Words words) {
  if (const Arguments first = step.arguments("conda", words, 1); first.operand(0) == "run") {
    Variables variables = step.variables;
    activate(step.with(variables), "CONDA_PREFIX", prefix_of(step, first, ""));
    return run_program(step.with(variables), first.rest());
  }
  const Arguments arguments = step.arguments("conda", words);
  const std::size_t at = arguments.operand(0) == "env" ? 1 : 0;
  const std::string_view verb = arguments.operand(at);
  const Words operands = arguments.operands_from(at + 1);
  if (verb == "activate" || verb == "deactivate")
    return activate(step, "CONDA_PREFIX", prefix_named(step, arguments.operand(1)));
  if (!has(Views{"create", "install", "update", "upgrade", "remove", "uninstall"}, verb)) return;

  const std::string file = arguments.value("-f --file", at == 1 && operands.empty() ? "environment.yml" : "");
  const std::string prefix = prefix_of(step, arguments, file);
  if (verb == "create") step.image.environments.try_emplace(environment_key(prefix));
  if (arguments.has_option("--clone"))
    step.image.environment_at(prefix) =
        step.image.environment_at(prefix_named(step, arguments.value("--clone")));
  PythonEnvironment& environment = step.image.environment_at(prefix);
  if (verb == "remove" || verb == "uninstall") {
    // What needs them goes too.
    environment.doubt_packages();
    for (const auto& word : operands) environment.uninstall(normalize_name(word.text), step.command.runs);
    return;
  }
  InstallRequest request = read_conda_request(step, operands, file, environment);
  request.upgrades = verb == "update" || verb == "upgrade";
  const Fact python = request.listed.fact(fact::python_version);
  const bool is_base = environment_key(prefix).empty();
  if (is_base) step.image.distribution_python.clear();
  if (python.is_known() || is_base) environment.set_python(python.text(), python.origin);
  environment.install(request, step.tables());
}

}  // namespace tensordoctor::docker
