// Commands that make or change the files from which an installer may read later.

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/readers/docker/step.hpp"

namespace tensordoctor::docker {
namespace {

void write_output(const Step& step, const std::string& text, std::size_t first_line, bool is_on_one_line) {
  static const Pattern profile(R"((?:bashrc|profile)$)");
  static const Pattern activation(R"((?m)^\s*((?:conda|mamba|micromamba|source|\.) .*activate.*)$)");
  const std::string path = step.path(step.command.output);
  if (profile.found_in(path)) {
    for (const Views& found : activation.match_all(text)) step.image.profile.append(found[1]).append(";");
    return;
  }
  const auto before = step.command.appends ? step.find(path) : ImageFiles::Found();
  // A file has one name, by which its lines are cited.
  if (before.is_made_by_build || (before.file && before.file->name != step.script.name) ||
      step.command.runs != Truth::yes)
    return step.image.files.mark_made_by_build(path);
  Log file = before.file.value_or(Log{step.script.name});
  step.context.spend(file.text.size());
  file.text += text;
  for (std::size_t i = 0; i < split_lines(text).size(); ++i)
    file.numbers.push_back(step.script.origin(first_line + (is_on_one_line ? 0 : i)).line);
  step.image.files.write(path, std::move(file));
}

void run_echo(const Step& step, const std::string& program, Words words) {
  const Words shown = Arguments(words, {}, 0).rest();
  // The operands of printf are nearly always lines.
  std::string text;
  for (const auto& word : shown) {
    if (program == "echo" || !word.text.starts_with("%s"))
      text += word.text + (program == "echo" ? " " : "\n");
  }
  write_output(step, replace_all(text, "\\n", "\n") + "\n", step.command.line, true);
}

void run_copy(const Step& step, Words words) {
  const Arguments arguments(words, {});
  const Words paths = arguments.operands_from(0);
  const ImageFiles before = step.image.files;
  for (std::size_t i = 0; i + 1 < paths.size(); ++i) {
    step.context.spend(BuildContext::steps_to_add_layer);
    const std::string target = step.path(paths.back().text);
    if (step.command.runs == Truth::yes) {
      step.image.files.copy_from(before, step.path(paths[i].text), target);
    } else if (contains(file_name(target), ".")) {
      step.image.files.mark_made_by_build(target);
    }
  }
}

void run_git(const Step& step, Words words) {
  const Arguments arguments = step.arguments("git", words);
  if (arguments.operand(0) != "clone") return;
  const std::string repository = file_name(trim(arguments.operand(1), "/"));
  const std::string_view folder = arguments.operand(2);
  step.image.files.mark_made_by_build(step.path(folder.empty() ? cut(repository, ".git").first : folder));
}

void run_download(const Step& step, const std::string& program, Words words) {
  const Arguments arguments = step.arguments(program, words);
  const std::string output = arguments.value(program == "curl" ? "-o --output" : "-O --output-document");
  for (const auto& [url, line] : arguments.operands_from(0)) {
    if (contains(url, "://") && !file_name(url).empty())
      step.image.files.mark_made_by_build(step.path(output.empty() ? file_name(url) : output));
  }
}

void run_editor(const Step& step, const std::string& program, Words words) {
  const Arguments arguments = step.arguments(program, words);
  if (program == "sed" && !arguments.has_option("-i --in-place")) return;
  const bool starts_with_script = program == "sed" && !arguments.has_option("-e --expression -f");
  for (const auto& word : arguments.operands_from(starts_with_script ? 1 : 0))
    step.image.files.mark_made_by_build(step.path(word.text));
}

}  // namespace

bool run_file_tool(const Step& step, const std::string& program, Words words) {
  const Command& command = step.command;
  if (!command.output.empty() && (program == "echo" || program == "printf")) {
    run_echo(step, program, words);
    return true;
  }
  if (!command.output.empty() && program == "cat" && words.empty() && command.heredoc) {
    write_output(step, expand_heredoc(*command.heredoc, step.variables), command.heredoc->first_line, false);
    return true;
  }
  if (program == "cp" || program == "mv") run_copy(step, words);
  if (program == "git") run_git(step, words);
  if (program == "curl" || program == "wget") run_download(step, program, words);
  if (program == "sed" || program == "tee") run_editor(step, program, words);
  return false;
}

}  // namespace tensordoctor::docker
