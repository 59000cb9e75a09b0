#include "probes/host/posix/process_tree.hpp"

#include <ctime>
#include <filesystem>

#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

std::string proc_path(pid_t process, const char* name) {
  return "/proc/" + std::to_string(process) + "/" + name;
}

// Empty once the process has ended.
Strings proc_list(pid_t process, const char* name) {
  const std::string text = real_host()->text_of(proc_path(process, name));
  if (text.empty()) return {};
  const Views items = split(std::string_view(text).substr(0, text.size() - 1), '\0');
  return {items.begin(), items.end()};
}

// Python finds its environment by its first argument, and not by the file that this links to.
std::string interpreter_of(const PythonProcess& process) {
  const std::string& name = process.arguments.front();
  if (names_a_folder(name)) return absolute_path(process.folder, name);
  const auto path = process.variables.find("PATH");
  Strings folders;
  for (const auto entry : path == process.variables.end() ? Views{} : split(path->second, ':'))
    folders.push_back(absolute_path(process.folder, entry));
  return real_host()->find_program({name}, folders).value_or("");
}

}  // namespace

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  const std::string threads = proc_path(process, "task/");
  for (const auto& thread : real_host()->names_in(threads)) {
    const std::string listed = real_host()->text_of(threads + thread + "/children");
    for (const auto word : split_words(listed)) {
      if (const auto child = parse_number(word)) children.push_back(static_cast<pid_t>(*child));
    }
  }
  return children;
}

void PythonSpotter::look_under(pid_t process) {
  constexpr int rest_for_work = 20;
  if (Clock::now() < next_look_) return;
  const std::clock_t before = std::clock();
  visit(process, 0);
  const std::chrono::duration<double> work(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
  // The first sight of a Python costs more, and must not blind us to the one that it starts.
  const auto rest =
      std::min<std::chrono::duration<double>>(rest_for_work * work, (Clock::now() - start_) / 100);
  next_look_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(rest);
}

int PythonSpotter::pause_ms() const {
  constexpr std::chrono::milliseconds shortest{2};
  constexpr std::chrono::milliseconds longest{100};
  const auto share_of_age =
      std::chrono::duration_cast<std::chrono::milliseconds>((Clock::now() - start_) / 500);
  return static_cast<int>(std::clamp(share_of_age, shortest, longest).count());
}

void PythonSpotter::visit(pid_t process, pid_t python_above) {
  Strings arguments = proc_list(process, "cmdline");
  if (!arguments.empty() && is_python_name(arguments.front())) {
    note({.id = process, .parent_id = python_above, .arguments = std::move(arguments)});
    python_above = process;
  }
  for (const pid_t child : children_of(process)) visit(child, python_above);
}

void PythonSpotter::note(PythonProcess python) {
  constexpr std::size_t most_kept = 256;
  // A fork, such as a data loader's worker, is no new program.
  if (std::ranges::any_of(seen_, [&](const PythonProcess& known) {
        return (known.id == python.id || known.id == python.parent_id) && known.arguments == python.arguments;
      }))
    return;
  // In a container, its paths name other files than ours do.
  if (std::error_code ignored; !std::filesystem::equivalent(proc_path(python.id, "root"), "/", ignored))
    return;
  python.folder = real_host()->read_link(proc_path(python.id, "cwd")).value_or("");
  for (const auto& entry : proc_list(python.id, "environ")) python.variables.emplace(cut(entry, "="));
  python.interpreter = interpreter_of(python);
  // It may have ended, or become another program, while we read.
  if (python.folder.empty() || proc_list(python.id, "cmdline") != python.arguments) return;
  if (seen_.size() == most_kept) seen_.pop_back();
  seen_.push_back(std::move(python));
}

}  // namespace tensordoctor
