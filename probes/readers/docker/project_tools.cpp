// uv, and the other tools that install a project from its lock: Poetry, PDM, Pipenv and pixi.

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/docker/pip.hpp"
#include "probes/readers/docker/request_reader.hpp"

namespace tensordoctor::docker {
namespace {

Selection selection_of(const Arguments& arguments, bool has_default_groups) {
  Selection selection{.has_all_extras = arguments.has_option("--all-extras"),
                      .has_default_groups = has_default_groups};
  for (const auto& word :
       arguments.values("--extra -E --extras --group -G --with --only --only-group -e --environment")) {
    const std::string names = replace_all(word.text, ",", " ");
    for (const auto name : split_words(names)) {
      if (name != "main" && name != "default" && is_known(name)) selection.extras.emplace_back(name);
    }
  }
  return selection;
}

// The nearest folder with a pyproject.toml, from `start` upward.
std::string project_folder(const Step& step, const std::string& start) {
  for (const auto& folder : folders_upward(step.path(start))) {
    const auto found = step.find(join_path(folder, "pyproject.toml"));
    if (found.file || found.is_made_by_build) return folder;
  }
  return step.path(start);
}

InstallRequest read_project(const Step& step, const Strings& files, const Selection& selection,
                            const PythonEnvironment& environment) {
  RequestReader reader(step, environment);
  reader.add_project_file(files, selection);
  return std::move(reader).finish();
}

// Writes a requirements file whose lines are cited as those that they came from.
void export_packages(const Step& step, const Arguments& arguments, const InstallRequest& request) {
  const std::string output = arguments.value("-o --output --output-file", step.command.output);
  if (output.empty()) return;
  const auto& packages = request.listed.packages;
  Log file{packages.empty() ? "" : packages.begin()->second.origin.source};
  for (const auto& [name, package] : packages) {
    if (package.unsure || package.origin.source != file.name) continue;
    const bool is_exact = package.range.empty() && !package.version.empty();
    file.text += name +
                 (is_exact                       ? "==" + package.version
                  : contains(package.range, "|") ? ""
                                                 : package.range) +
                 "\n";
    file.numbers.push_back(package.origin.line);
  }
  if (file.text.empty()) return step.image.files.mark_made_by_build(step.path(output));
  step.image.files.write(step.path(output), std::move(file));
}

// uv takes the Python that is asked for, or else the system's if the project allows it, or else downloads
// one.
void create_uv_venv(const Step& step, const Arguments& arguments, const std::string& prefix,
                    const std::string& project) {
  static const Pattern requirement(R"re((?m)^requires-python *= *["']([^"']+))re");
  if (step.image.environments.contains(environment_key(prefix))) return;
  create_venv(step, prefix, step.image.environment_on_path(step.variables),
              arguments.has_option("--system-site-packages"));
  PythonEnvironment& venv = step.image.environment_at(prefix);
  const Log pinned = step.find(join_path(project, ".python-version")).file.value_or(Log());
  std::string asked = arguments.value("-p --python", value_of(step.variables, "UV_PYTHON"));
  if (asked.empty()) asked = trim(pinned.text);
  if (!asked.empty() && !has(Views{"python", "python3"}, file_name(asked)))
    return venv.set_python(python_version_in(asked), step.origin());

  const Log manifest = step.find(join_path(project, "pyproject.toml")).file.value_or(Log());
  const Views found = requirement.match(manifest.text);
  const auto allowed = found.empty() ? std::nullopt : Range::parse(found[1]);
  const auto python = Version::parse(venv.contents.value(fact::python_version));
  if (allowed && python && Range::series(*python).within(*allowed) == Truth::no) venv.set_python("", {});
}

PythonEnvironment& uv_pip_environment(const Step& step, const Arguments& arguments) {
  const std::string python = arguments.value("-p --python", value_of(step.variables, "UV_PYTHON"));
  if (names_a_folder(python) || python.starts_with('.')) return environment_named(step, python);
  if (arguments.has_option("--system") ||
      has(Views{"1", "true"}, value_of(step.variables, "UV_SYSTEM_PYTHON")))
    return python.empty() ? step.image.environments[""] : environment_named(step, python);
  Strings prefixes{std::string(value_of(step.variables, "VIRTUAL_ENV")),
                   std::string(value_of(step.variables, "CONDA_PREFIX"))};
  for (const auto& folder : folders_upward(step.path("."))) prefixes.push_back(join_path(folder, ".venv"));
  for (const auto& prefix : prefixes) {
    if (!prefix.empty() && step.image.environments.contains(environment_key(step.path(prefix))))
      return step.image.environment_at(step.path(prefix));
  }
  return step.image.environment_on_path(step.variables);
}

void run_uv_project(const Step& step, const Arguments& arguments, const std::string& folder) {
  const std::string_view verb = arguments.operand(0);
  const Strings files{join_path(folder, "uv.lock"), join_path(folder, "pyproject.toml")};
  const bool skips_groups = arguments.has_option("--no-dev --no-default-groups --only-group") ||
                            has(Views{"1", "true"}, value_of(step.variables, "UV_NO_DEV")) ||
                            arguments.value("--no-group") == "dev";
  const Selection selection = selection_of(arguments, !skips_groups);
  if (verb == "export")
    return export_packages(step, arguments,
                           read_project(step, files, selection, uv_pip_environment(step, arguments)));

  std::string_view named =
      value_of(step.variables, arguments.has_option("--active") ? "VIRTUAL_ENV" : "UV_PROJECT_ENVIRONMENT");
  const std::string prefix = absolute_path(folder, named.empty() ? ".venv" : named);
  const bool is_new = !step.image.environments.contains(environment_key(prefix));
  if (verb == "run" && (arguments.has_option("--no-project") || !step.find(files.back()).file)) return;
  create_uv_venv(step, arguments, prefix, folder);
  PythonEnvironment& environment = step.image.environment_at(prefix);
  if (verb == "run") {
    activate(step, "VIRTUAL_ENV", prefix);
    if (!is_new) return;
  }
  InstallRequest request = read_project(step, files, selection, environment);
  for (const auto& word : arguments.values("--no-install-package")) {
    request.listed.packages.erase(normalize_name(word.text));
    request.listed.packages_complete = false;
  }
  request.without_dependencies = request.listed.basis == Basis::lock;
  if (verb == "sync" && !arguments.has_option("--inexact")) environment.keep_only(request);
  environment.install(request, step.tables());
}

}  // namespace

void run_uv(const Step& step, Words words) {
  const bool runs_command = step.arguments("uv", words, 1).operand(0) == "run";
  const Arguments arguments = runs_command ? step.arguments("uv", words, 1) : step.arguments("uv", words);
  const std::string_view verb = arguments.operand(0);
  Variables variables = step.variables;
  variables["PWD"] = step.path(arguments.value("--directory", "."));
  const Step inner = step.with(variables);
  const auto folder = [&] { return project_folder(inner, arguments.value("--project", ".")); };
  if (verb == "pip" && arguments.operand(1) == "compile") {
    export_packages(inner, arguments,
                    read_pip_request(inner, arguments, 1, uv_pip_environment(inner, arguments)));
  } else if (verb == "pip") {
    run_pip_verb(inner, arguments, 1, uv_pip_environment(inner, arguments));
  } else if (verb == "venv") {
    const std::string_view named =
        arguments.operand(1).empty() ? value_of(variables, "UV_PROJECT_ENVIRONMENT") : arguments.operand(1);
    create_uv_venv(inner, arguments, inner.path(named.empty() ? ".venv" : named), folder());
  } else if (verb == "sync" || verb == "export" || verb == "run") {
    run_uv_project(inner, arguments, folder());
    run_program(inner, arguments.rest());
  } else if (verb == "python" && arguments.operand(1) == "install") {
    // uv prefers its own Pythons to the system's.
    step.image.variables.try_emplace("UV_PYTHON",
                                     arguments.operand(2).empty() ? "$UV_PYTHON" : arguments.operand(2));
    step.variables.try_emplace("UV_PYTHON", step.image.variables["UV_PYTHON"]);
  } else if (verb == "add" || verb == "remove") {
    step.report(Problem::Kind::failure, "changes the project's dependencies");
    step.image.doubt_packages();
  }
}

void run_lock_tool(const Step& step, const std::string& program, Words words) {
  static const ByName<std::string> locks{
      {"poetry", "poetry.lock"}, {"pdm", "pdm.lock"}, {"pipenv", "Pipfile.lock"}, {"pixi", "pixi.lock"}};
  const auto lock = locks.find(program);
  if (lock == locks.end()) return;
  if (const Arguments first = step.arguments(program, words, 1); first.operand(0) == "run") {
    Variables variables = step.variables;
    return run_program(step.with(variables), first.rest());
  }
  const Arguments arguments = step.arguments(program, words);
  const std::string_view verb = arguments.operand(0);
  if (verb == "config" && arguments.operand(1) == "virtualenvs.in-project")
    step.image.variables["POETRY_VIRTUALENVS_IN_PROJECT"] = arguments.operand(2);
  if (!has(Views{"install", "sync", "export", "requirements"}, verb) || arguments.has_option("--only-root"))
    return;

  const std::string folder = step.path(arguments.value("-C --directory -P --project", "."));
  const auto is_set = [&](const char* name) {
    return has(Views{"1", "true"}, lower(value_of(step.variables, name))) ||
           value_of(step.image.variables, name) == "true";
  };
  const bool is_in_project =
      program == "pdm" || is_set("POETRY_VIRTUALENVS_IN_PROJECT") || is_set("PIPENV_VENV_IN_PROJECT");
  PythonEnvironment* environment = &step.image.environment_on_path(step.variables);
  const bool exports = verb == "export" || verb == "requirements";
  // One in a hidden place counts as the system's, since "poetry run" leads there.
  if (is_in_project && !exports && environment == &step.image.environments[""]) {
    create_venv(step, join_path(folder, ".venv"), *environment, false);
    environment = &step.image.environment_at(join_path(folder, ".venv"));
  }
  const bool skips_groups = exports || arguments.has_option("--no-dev --only --without --prod --production");
  InstallRequest request =
      read_project(step, {join_path(folder, lock->second), join_path(folder, "pyproject.toml")},
                   selection_of(arguments, !skips_groups), *environment);
  request.without_dependencies = request.listed.basis == Basis::lock;
  exports ? export_packages(step, arguments, request) : environment->install(request, step.tables());
}

}  // namespace tensordoctor::docker
