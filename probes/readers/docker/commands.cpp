// Finds out which program a command really starts, and follows scripts.

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/docker/step.hpp"

namespace tensordoctor::docker {
namespace {

constexpr std::size_t deepest_command = 12;

std::string text_of(Words words) {
  Strings texts;
  for (const auto& word : words) texts.push_back(word.text);
  return join(texts, " ");
}

// Such a script installs a tool, such as uv or Rust, and leaves the packages alone.
void report_downloaded_script(const Step& step) {
  step.report(Problem::Kind::limit, "runs a downloaded script");
}

void report_unfollowed(const Step& step, std::string_view what) {
  step.report(Problem::Kind::failure, "runs " + std::string(what) + ", which may install packages");
  step.image.doubt_packages();
}

bool is_shell_script(std::string_view text) {
  static const Pattern other_language(R"(^#![^\n]*(?:python|perl|node))");
  return !other_language.found_in(text);
}

void lose_system_python(const Step& step) {
  step.image.distribution_python.clear();
  step.image.environments[""].set_python("", {});
}

// In a shell of its own, so that its variables end with it.
void run_in_new_shell(const Step& step, const Log& file, std::string_view text, std::size_t first_line,
                      Words arguments = {}) {
  Variables variables = step.variables;
  for (std::size_t i = 0; i < arguments.size(); ++i) variables[std::to_string(i + 1)] = arguments[i].text;
  run_script(step.with(variables), file, text, first_line);
}

void run_script_file(const Step& step, Words words, bool is_sourced) {
  static const Pattern conda_installer(R"((?i)(?:conda|forge|mamba)[^/]*$)");
  const std::string& name = words[0].text;
  const auto [file, is_made_by_build] = step.find(name);
  if (file && is_shell_script(file->text)) {
    is_sourced ? run_script(step, *file, file->text, 1)
               : run_in_new_shell(step, *file, file->text, 1, words.subspan(1));
  } else if (is_sourced && !is_made_by_build) {
    // The base image's own start-up files set variables.
  } else if (conda_installer.found_in(name)) {
    lose_system_python(step);
    step.image.environments[""].doubt_packages();
  } else {
    report_unfollowed(step, name);
  }
}

void run_source(const Step& step, Words words) {
  const std::string path = step.path(words[0].text);
  if (file_name(path) != "activate") {
    if (path.ends_with("bashrc") || path.ends_with("profile"))
      return run_script(step, step.script, step.image.profile, step.command.line);
    return run_script_file(step, words, true);
  }
  // conda's script takes the name of an environment.
  if (words.size() > 1) return run_conda(step, std::vector<Word>{{"activate"}, words[1]});
  activate(step, "VIRTUAL_ENV", parent_path(parent_path(path)));
}

void run_shell(const Step& step, Words words) {
  const Arguments arguments = step.arguments("sh", words, 0);
  const Words rest = arguments.rest();
  const auto& heredoc = step.command.heredoc;
  const std::string profile = arguments.has_option("-l --login -i") ? step.image.profile : "";
  if (!rest.empty() && arguments.has_option("-c")) {
    if (rest[0].text.starts_with("$(")) return report_downloaded_script(step);
    run_in_new_shell(step, step.script, profile + rest[0].text, rest[0].line);
  } else if (!rest.empty() && !arguments.has_option("-s") && rest[0].text != "-") {
    run_script_file(step, rest, false);
  } else if (heredoc) {
    run_in_new_shell(step, step.script, heredoc->text, heredoc->first_line);
  } else if (step.command.reads_pipe) {
    report_downloaded_script(step);
  }
}

void run_venv(const Step& step, Words words, PythonEnvironment& base) {
  const Arguments arguments = step.arguments("venv", words);
  if (arguments.operand(0).empty()) return;
  create_venv(step, arguments.operand(0), base, arguments.has_option("--system-site-packages"));
  if (const std::string python = arguments.value("-p --python"); !python.empty())
    step.image.environment_at(step.path(arguments.operand(0)))
        .set_python(python_version_in(python), step.origin());
}

void run_python(const Step& step, std::string_view program, Words words) {
  static const Pattern installer(R"((?:^|/)setup\.py +(?:\S+ +)*(?:install|develop)|^\S*install[^/ ]*\.py)");
  auto start = words.begin();
  while (start != words.end() && start->text.starts_with('-') && !start->text.starts_with("-m")) ++start;
  if (start == words.end()) return;
  if (!start->text.starts_with("-m")) {
    if (installer.found_in(text_of({start, words.end()}))) report_unfollowed(step, start->text);
    return;
  }
  if (start->text == "-m" && ++start == words.end()) return;
  const std::string module = start->text.substr(start->text.starts_with("-m") ? 2 : 0);
  const Words rest{start + 1, words.end()};
  if (module == "pip") return run_pip(step, rest, environment_of(step, program));
  if (module == "venv" || module == "virtualenv") return run_venv(step, rest, environment_of(step, program));
  if (module == "uv") return run_uv(step, rest);
  run_lock_tool(step, module, rest);
}

void run_system_installer(const Step& step, Words words) {
  static const Pattern python(R"(^python(3(?:\.\d+)?)(?:-|$))");
  static const Pattern cuda(R"(^cuda(?:-toolkit|-\d|$))");
  Image& image = step.image;
  if (std::ranges::find(words, "install", &Word::text) == words.end()) return;
  for (const auto& [name, line] : words) {
    if (cuda.found_in(name)) image.system.facts.erase(std::string(fact::cuda_version));
    if (contains(name, "cudnn")) image.system.facts.erase(std::string(fact::cudnn_version));
    const Views found = python.match(name);
    const bool is_another = found.empty() ? name.starts_with("python") && !is_known(name)
                                          : found[1] != "3" && found[1] != image.distribution_python;
    if (image.distribution_python.empty()) continue;
    if (is_another) {
      lose_system_python(step);
    } else if (!found.empty()) {
      image.environments[""].set_python(image.distribution_python, step.script.origin(line));
    }
  }
}

// ln and update-alternatives, where they make "python" another Python.
void run_link_tool(const Step& step, Words words) {
  static const Pattern plain_name(R"((?:^|/)python3?$)");
  if (std::ranges::none_of(words, [](const Word& word) { return plain_name.found_in(word.text); })) return;
  for (const auto& word : words) {
    if (!contains(word.text, "python") || python_version_in(word.text).empty()) continue;
    step.image.distribution_python.clear();
    step.image.environments[""].set_python(python_version_in(word.text), step.origin());
  }
}

// Such as sudo, whose arguments are another command.
Words without_wrappers(const Step& step, Words words) {
  const Views wrappers = dockerfile_words(step.tables(), "wrappers");
  while (!words.empty() && has(wrappers, file_name(words[0].text))) {
    const std::string wrapper = file_name(words[0].text);
    words = step.arguments(wrapper, words.subspan(1), wrapper == "timeout" ? 1 : 0).rest();
    while (!words.empty() && contains(words[0].text, "=")) words = words.subspan(1);
  }
  return words;
}

// False if the program is none of them.
bool run_python_tool(const Step& step, const std::string& path, Words words) {
  static const Pattern pip(R"(^pip(?:\d(?:\.\d+)?|\$.*)?$)");
  static const Pattern python(R"(^python(?:\d(?:\.\d+)?t?|\$.*)?$)");
  const std::string program = program_name(path);
  if (pip.found_in(program)) {
    run_pip(step, words, environment_of(step, path));
  } else if (python.found_in(program) || (!is_known(program) && !words.empty() && words[0].text == "-m")) {
    run_python(step, path, words);
  } else if (program == "virtualenv") {
    run_venv(step, words, environment_of(step, path));
  } else if (program == "uv") {
    run_uv(step, words);
  } else if (has(Views{"conda", "mamba", "micromamba"}, program)) {
    run_conda(step, words);
  } else if (has(Views{"poetry", "pdm", "pipenv", "pixi"}, program)) {
    run_lock_tool(step, program, words);
  } else if (program == "pyenv") {
    lose_system_python(step);
  } else {
    return false;
  }
  return true;
}

void run_other(const Step& step, Words words) {
  static const Pattern installs(
      R"(^(?:make\b.*\b(?:install|deps|setup|requirements)|(?:xargs|find)\b.*\bpip3? install|\$.* install\b))");
  const std::string& program = words[0].text;
  if (contains(text_of(words), "altinstall")) return lose_system_python(step);
  // A Makefile that the build generated or fetched is some library's.
  if (program == "make" && !step.find("Makefile").file) return;
  if (installs.found_in(text_of(words))) return report_unfollowed(step, program);
  if (program.ends_with(".sh") || (names_a_folder(program) && step.find(program).file))
    run_script_file(step, words, false);
}

void run_command(const Step& step) {
  constexpr std::size_t steps_to_run = 100;
  const Command& command = step.command;
  step.context.spend(steps_to_run + step.variables.size());
  if (command.words.empty() && command.heredoc) {
    // Docker runs a heredoc that stands alone.
    const Heredoc& script = *command.heredoc;
    if (is_shell_script(script.text) && step.depth < deepest_command)
      run_script(step, step.script, script.text, script.first_line);
  } else if (!run_file_tool(step, program_name(command.words[0].text), Words(command.words).subspan(1))) {
    // First, so that a program whose output we can tell has the last word.
    if (!command.output.empty()) step.image.files.mark_made_by_build(step.path(command.output));
    run_program(step, command.words);
  }
}

}  // namespace

void run_script(const Step& step, const Log& file, std::string_view text, std::size_t first_line) {
  step.context.spend(text.size());
  walk_script(text, first_line, step.command.runs, step.variables, [&](const Command& command) {
    run_command({step.project, step.context, step.image, step.variables, file, command, step.depth + 1});
  });
}

void run_program(const Step& step, Words words) {
  words = without_wrappers(step, words);
  if (words.empty()) return;
  if (step.depth > deepest_command) return report_unfollowed(step, "commands within commands");
  const std::string program = program_name(words[0].text);
  const Words rest = words.subspan(1);
  if (run_python_tool(step, words[0].text, rest)) return;
  if (has(Views{"sh", "bash", "dash", "ash", "zsh"}, program)) return run_shell(step, rest);
  if ((words[0].text == "." || program == "source") && !rest.empty()) return run_source(step, rest);
  if (program == "eval") return run_script(step, step.script, text_of(rest), step.command.line);
  if (has(Views{"apt", "apt-get", "dnf", "yum"}, program)) return run_system_installer(step, rest);
  if (program == "ln" || program == "update-alternatives") return run_link_tool(step, rest);
  run_other(step, words);
}

PythonEnvironment& environment_of(const Step& step, std::string_view program) {
  PythonEnvironment& environment =
      names_a_folder(program) ? step.image.environment_at(parent_path(parent_path(step.path(program))))
                              : step.image.environment_on_path(step.variables);
  const std::string_view version = python_version_in(program);
  if (version.empty()) return environment;
  // A virtual environment answers only to its own version.
  const std::string own = environment.contents.value(fact::python_version) + ".";
  PythonEnvironment& named =
      own == "." || own.starts_with(std::string(version) + ".") ? environment : step.image.environments[""];
  named.set_python(version, step.origin());
  return named;
}

std::string_view python_version_in(std::string_view program) {
  static const Pattern versioned(R"((?:^|python|pip)([23]\.\d+(?:\.\d+)?)t?$)");
  const Views found = versioned.match(program);
  return found.empty() ? std::string_view() : found[1];
}

void create_venv(const Step& step, std::string_view folder, const PythonEnvironment& base, bool sees_base) {
  // Making one again keeps what it holds.
  step.image.environments.try_emplace(environment_key(step.path(folder)),
                                      sees_base ? base : PythonEnvironment{{.facts = base.contents.facts}});
}

void activate(const Step& step, const std::string& variable, const std::string& prefix) {
  step.variables[variable] = prefix;
  const bool is_system = environment_key(prefix).empty();
  step.variables["PATH"] = (is_system ? "/usr" : prefix) + "/bin:" + expand_word("$PATH", step.variables);
}

}  // namespace tensordoctor::docker
