#include "probes/python/python_that_ran.hpp"

#include <tuple>

#include "facts/logs/traceback.hpp"
#include "probes/host/path.hpp"
#include "probes/python/locate.hpp"
#include "probes/python/log_environment.hpp"
#include "probes/python/places.hpp"

namespace tensordoctor {
namespace {

// What the tracebacks say of the Python that printed them.
struct TracebackSigns {
  Strings prefixes;
  Strings scripts;
};

TracebackSigns signs_in(const std::vector<Log>& output) {
  TracebackSigns signs;
  for (const auto& log : output) {
    for (const auto& raised : find_failures(log).failures) {
      if (!raised.frames.empty()) add_once(signs.scripts, file_name(raised.frames.front().path));
      for (const auto& frame : raised.frames) add_once(signs.prefixes, prefix_of_file(frame.path));
    }
  }
  std::erase(signs.prefixes, "");
  return signs;
}

// The name of its script or module.
std::string program_of(const PythonProcess& process) {
  const auto word = std::find_if(process.arguments.begin() + 1, process.arguments.end(),
                                 [](const std::string& each) { return !each.starts_with('-'); });
  return word == process.arguments.end() ? "" : file_name(*word);
}

// The last one that no other started, launchers apart, unless a traceback points to another. Null if none is
// left.
const PythonProcess* choose_process(const std::vector<PythonProcess>& seen, const TracebackSigns& signs,
                                    const Table& launchers) {
  const auto is_launcher = [&](const PythonProcess& process) {
    return launchers.row(program_of(process)) != nullptr;
  };
  const auto weight = [&](const PythonProcess& process) {
    const bool is_outermost = std::ranges::none_of(seen, [&](const PythonProcess& other) {
      return other.id == process.parent_id && !is_launcher(other);
    });
    return std::tuple(has(signs.prefixes, parent_path(parent_path(process.interpreter))),
                      has(signs.scripts, program_of(process)), is_outermost);
  };
  const PythonProcess* best = nullptr;
  for (const auto& process : seen) {
    if (!is_launcher(process) && (best == nullptr || weight(process) >= weight(*best))) best = &process;
  }
  return best;
}

std::string path_of_program(const Host& host, const std::string& name) {
  return names_a_folder(name) ? name : host.find_program({name}).value_or("");
}

// The program itself if it is a Python, or the one on its script's first line.
std::string python_of_program(const Host& host, const std::string& name) {
  static const Pattern shebang(R"(^#! ?(?:/\S*/env +(?:-S +)?)?(\S+))");
  std::string path = path_of_program(host, name);
  if (is_python_name(path)) return path;
  const std::string script = host.text_of(path);
  const Views found = shebang.match(script);
  return found.empty() || !is_python_name(found[1]) ? "" : path_of_program(host, std::string(found[1]));
}

std::string environment_in_traceback(const Host& host, const TracebackSigns& signs) {
  const auto found = std::ranges::find_if(signs.prefixes, [&](const std::string& prefix) {
    return host.exists(prefix + "/pyvenv.cfg") || host.exists(prefix + "/conda-meta");
  });
  return found == signs.prefixes.end() ? "" : *found;
}

// In the working folder or the nearest above it.
std::string environment_at(const Host& host, const std::string& place) {
  for (const auto& folder : folders_upward(host.working_folder())) {
    for (const auto& path : expand_place(host, place, folder)) {
      if (interpreter_in_folder(host, path)) return path;
    }
  }
  return "";
}

std::string environment_of_launcher(const Host& host, const Strings& command, const Table& launchers) {
  const std::string line = join(command, " ");
  for (const auto& row : launchers.rows) {
    if (cell(&row, "regex").empty()) continue;
    const Views found = shared_pattern(cell(&row, "regex")).match(line);
    if (found.empty()) continue;
    for (const auto place : cell_items(&row, "places")) {
      std::string path = environment_at(host, replace_all(place, "NAME", found.back()));
      if (!path.empty()) return path;
    }
    break;
  }
  return "";
}

std::string python_among(const Host& host, const Strings& command) {
  const auto found = std::ranges::find_if(command, [&](const std::string& word) {
    return names_a_folder(word) && is_python_name(word) && host.is_program(word);
  });
  return found == command.end() ? "" : *found;
}

}  // namespace

PythonThatRan find_python_that_ran(const Host& host, const Strings& command,
                                   const std::vector<PythonProcess>& seen, const std::vector<Log>& output,
                                   const Table& launchers) {
  const TracebackSigns signs = signs_in(output);
  PythonThatRan ran;
  if (const PythonProcess* process = choose_process(seen, signs, launchers)) {
    if (host.is_program(process->interpreter)) return {process->interpreter, process};
    ran.vanished = process->interpreter;
  }
  const bool is_launched = launchers.row(program_name(command.front())) != nullptr;
  for (const auto& candidate :
       {is_launched ? "" : python_of_program(host, command.front()), environment_in_traceback(host, signs),
        python_among(host, command), environment_of_launcher(host, command, launchers)}) {
    if (ran.interpreter.empty()) ran.interpreter = candidate;
  }
  return ran;
}

}  // namespace tensordoctor
