#include "cli/usage_faults.hpp"

#include "base/node.hpp"
#include "probes/host/real_host.hpp"

namespace tensordoctor {
namespace {

// A misspelt command is taken for a path.
std::string path_fault(const std::string& path, const Strings& commands) {
  const auto info = real_host()->file_info(path);
  if (!info && !info.error().not_found) return "cannot read " + path + ": " + info.error().reason;
  if (!info) {
    const std::string hint = suggestion(path, commands);
    return "there is no file, folder or command '" + path + "'. " +
           (hint.empty() ? "'tensordoctor --help' lists the commands." : hint);
  }
  if (info->is_folder &&
      (real_host()->exists(path + "/pyvenv.cfg") || real_host()->exists(path + "/conda-meta")))
    return path + " is an environment, not a project. Check it with --python " + path;
  if (info->is_folder || lower(path).ends_with(".py") || lower(path).ends_with(".ipynb") ||
      contains(cut(real_host()->text_of(path), "\n").first, "bin/env python"))
    return "";
  return path +
         " is not a Python script or a notebook. For a log use --log, and for a package list or a lock file "
         "--from";
}

std::string brief_fault(const Options& options) {
  using enum Options::Command;
  if (!options.brief || (options.format == Format::json && has(std::array{check, run, fix}, options.command)))
    return "";
  return "--brief goes with --format json, for check, run, and fix without a command";
}

std::string combination_fault(const Options& options) {
  const bool is_run = options.command == Options::Command::run;
  if (is_run && options.command_line.empty()) return "name a command: tensordoctor run -- python train.py";
  if (options.command == Options::Command::series && options.command_line.empty())
    return "name a command: tensordoctor fix -- python train.py";
  if (!is_run && !options.command_line.empty() &&
      (options.command != Options::Command::series || options.constraints || options.deep ||
       !options.logs.empty()))
    return "a command to run does not go with --undo, --constraints, --deep or --log";
  if (options.command == Options::Command::diff)
    return std::count(options.compared.begin(), options.compared.end(), "-") > 1
               ? "standard input can be read only once"
               : "";
  if (!options.code_paths.empty() && options.quick)
    return "code is checked against the source of installed packages, so a PATH does not go with --quick";
  if (options.sources.empty()) {
    const bool has_target =
        !options.platform.empty() || !options.python_version.empty() || !options.extras.empty();
    return has_target ? "--platform, --python-version and --extra go with --from" : "";
  }
  if (!options.command_line.empty() || options.command == Options::Command::fix ||
      options.command == Options::Command::plan || options.deep || !options.python.empty() ||
      !options.probes.empty())
    return "--from stands in for this machine, so it does not go with run, fix, plan, --deep, --python or "
           "--probe";
  const auto piped = std::count(options.sources.begin(), options.sources.end(), "-") +
                     std::count(options.logs.begin(), options.logs.end(), "-");
  return piped > 1 ? "standard input can be read only once" : "";
}

}  // namespace

std::string usage_fault(const Options& options, const Strings& commands) {
  for (const auto& path : options.code_paths) {
    if (std::string fault = path_fault(path, commands); !fault.empty()) return fault;
  }
  const std::string fault = combination_fault(options);
  return fault.empty() ? brief_fault(options) : fault;
}

}  // namespace tensordoctor
