#pragma once

#include "probes/readers/docker/arguments.hpp"
#include "probes/readers/docker/image.hpp"

namespace tensordoctor::docker {

// One command of a RUN, with all that it can see and change.
struct Step {
  const Project& project;  // the Dockerfile
  BuildContext& context;
  Image& image;
  Variables& variables;
  const Log& script;  // the file in which the command stands
  const Command& command;
  std::size_t depth = 0;  // of commands that started commands

  // In a process of its own.
  [[nodiscard]] Step with(Variables& own) const {
    return {project, context, image, own, script, command, depth + 1};
  }
  [[nodiscard]] const Tables& tables() const { return project.claims().vocabulary().tables; }
  [[nodiscard]] Origin origin() const { return script.origin(command.line); }
  [[nodiscard]] std::string path(std::string_view name) const { return path_in_image(name, variables); }
  [[nodiscard]] ImageFiles::Found find(std::string_view name) const {
    return image.files.find(path(name), context);
  }
  // The options that take a value are the words "PROGRAM-options" of dockerfile-words.
  [[nodiscard]] Arguments arguments(
      const std::string& program, Words words,
      std::size_t most_operands = std::numeric_limits<std::size_t>::max()) const {
    return {words, dockerfile_words(tables(), program + "-options"), most_operands};
  }
  // Records what was not checked. The text follows the command's file and line.
  void report(Problem::Kind kind, std::string_view text) const {
    add_once(image.system.problems, Problem{kind, origin().text().append(" ").append(text)});
  }
};

void run_script(const Step& step, const Log& file, std::string_view text, std::size_t first_line);
void run_program(const Step& step, Words words);

// Each takes the arguments that follow the program's name.
void run_pip(const Step& step, Words words, PythonEnvironment& environment);
void run_uv(const Step& step, Words words);
void run_lock_tool(const Step& step, const std::string& program, Words words);
void run_conda(const Step& step, Words words);
// False unless it is a program that copies, downloads or edits files.
bool run_file_tool(const Step& step, const std::string& program, Words words);

// The environment of a program or interpreter, by its path or name.
PythonEnvironment& environment_of(const Step& step, std::string_view program);
// "3.11" for "/usr/bin/python3.11", and for "3.11".
std::string_view python_version_in(std::string_view program);
void create_venv(const Step& step, std::string_view folder, const PythonEnvironment& base, bool sees_base);
// For the rest of the script. The variable is VIRTUAL_ENV or CONDA_PREFIX.
void activate(const Step& step, const std::string& variable, const std::string& prefix);

}  // namespace tensordoctor::docker
