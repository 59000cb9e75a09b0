// pip, and uv's commands of the same names.

#include "probes/readers/docker/pip.hpp"

#include "probes/readers/docker/request_reader.hpp"

namespace tensordoctor::docker {
namespace {

void note_indexes(const Step& step, const Arguments& arguments, RequestReader& reader) {
  // pip and uv read the same settings under their own prefixes.
  const auto note_variables = [&](std::string_view names, bool is_the_only_one) {
    for (const auto name : split_words(names)) {
      for (const auto url : split_words(value_of(step.variables, name)))
        reader.note_index(url, is_the_only_one);
    }
  };
  const bool has_others = arguments.has_option("--extra-index-url --index");
  for (const auto& url : arguments.values("--extra-index-url --index -f --find-links"))
    reader.note_index(url.text, false);
  note_variables("PIP_EXTRA_INDEX_URL UV_EXTRA_INDEX_URL UV_INDEX", false);
  if (!arguments.has_option("-i --index-url --default-index"))
    note_variables("PIP_INDEX_URL UV_INDEX_URL UV_DEFAULT_INDEX", !has_others);
  reader.note_index(arguments.value("-i --index-url --default-index"), !has_others);
  reader.note_index(arguments.value("--torch-backend", value_of(step.variables, "UV_TORCH_BACKEND")), true);
}

// The folder of --target and the like starts empty.
PythonEnvironment& destination(const Step& step, const Arguments& arguments, PythonEnvironment& own) {
  const bool only_fetches = arguments.operand(0) == "wheel" || arguments.operand(0) == "download";
  const std::string folder = only_fetches ? arguments.value("-w --wheel-dir -d --dest", ".")
                                          : arguments.value("-t --target --prefix");
  if (folder.empty()) return own;
  // Wheels in the root folder are not the system's packages.
  std::string key = environment_key(step.path(folder));
  if (only_fetches && key.empty()) key = "/";
  PythonEnvironment fresh{.contents = {.facts = own.contents.facts}, .is_wheel_folder = only_fetches};
  return step.image.environments.try_emplace(key, std::move(fresh)).first->second;
}

void uninstall(const Step& step, const Arguments& arguments, Words names, PythonEnvironment& environment) {
  for (const auto& word : names) {
    const auto requirement = Requirement::parse(word.text);
    requirement ? environment.uninstall(requirement->name, step.command.runs) : environment.doubt_packages();
  }
  if (arguments.has_option("-r --requirement --requirements")) environment.doubt_packages();
}

// uv's overrides replace whatever else is asked of a package.
void apply_overrides(const Step& step, const Arguments& arguments, const PythonEnvironment& environment,
                     InstallRequest& request) {
  const std::string file = arguments.value("--override --overrides", value_of(step.variables, "UV_OVERRIDE"));
  if (file.empty()) return;
  RequestReader reader(step, environment);
  reader.add_requirements_file("-r", {file, step.command.line});
  for (const auto& [name, package] : std::move(reader).finish().listed.packages) {
    request.listed.overridden.insert(name);
    if (request.listed.packages.contains(name) || environment.contents.packages.contains(name))
      request.listed.packages[name] = package;
  }
}

}  // namespace

InstallRequest read_pip_request(const Step& step, const Arguments& arguments, std::size_t verb,
                                const PythonEnvironment& environment) {
  const bool takes_files = arguments.operand(verb) == "sync" || arguments.operand(verb) == "compile";
  const bool without_dependencies =
      arguments.has_option("--no-deps --no-dependencies") || arguments.operand(verb) == "sync";
  RequestReader reader(step, environment);
  note_indexes(step, arguments, reader);
  for (const auto& word : arguments.operands_from(verb + 1))
    takes_files ? reader.add_requirements_file("-r", word)
                : reader.add_requirement(word, without_dependencies);
  for (auto word : arguments.values("-e --editable")) {
    if (!word.text.starts_with('.') && !contains(word.text, "/")) word.text.insert(0, "./");
    reader.add_requirement(word, without_dependencies);
  }
  for (const auto& word : arguments.values("-r --requirement --requirements"))
    reader.add_requirements_file("-r", word);
  for (const auto& word : arguments.values("-c --constraint --constraints"))
    reader.add_requirements_file("-c", word);
  for (const char* variable : {"PIP_CONSTRAINT", "UV_CONSTRAINT"}) {
    for (const auto file : split_words(value_of(step.variables, variable)))
      reader.add_requirements_file("-c", {std::string(file), step.command.line});
  }
  InstallRequest request = std::move(reader).finish();
  request.without_dependencies = without_dependencies;
  request.upgrades = arguments.has_option("-U --upgrade --force-reinstall --reinstall -I --ignore-installed");
  apply_overrides(step, arguments, environment, request);
  return request;
}

void run_pip_verb(const Step& step, const Arguments& arguments, std::size_t verb,
                  PythonEnvironment& environment) {
  const std::string_view name = arguments.operand(verb);
  if (name == "uninstall") return uninstall(step, arguments, arguments.operands_from(verb + 1), environment);
  if (!has(Views{"install", "sync", "wheel", "download"}, name) || arguments.has_option("--dry-run")) return;
  if (step.command.output.starts_with('='))
    step.report(Problem::Kind::limit,
                "has >" + step.command.output + " without quotes, which pip never sees");
  InstallRequest request = read_pip_request(step, arguments, verb, environment);
  PythonEnvironment& changed = destination(step, arguments, environment);
  if (name == "sync" || arguments.has_option("--exact")) changed.keep_only(request);
  changed.install(request, step.tables());
}

void run_pip(const Step& step, Words words, PythonEnvironment& environment) {
  const Arguments arguments = step.arguments("pip", words);
  const std::string python = arguments.value("--python");
  run_pip_verb(step, arguments, 0, python.empty() ? environment : environment_named(step, python));
}

PythonEnvironment& environment_named(const Step& step, std::string_view python) {
  const auto found = step.image.environments.find(environment_key(step.path(python)));
  return found == step.image.environments.end() || found->first.empty() ? environment_of(step, python)
                                                                        : found->second;
}

}  // namespace tensordoctor::docker
