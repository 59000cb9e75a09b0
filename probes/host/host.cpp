#include "probes/host/host.hpp"

#include <fmt/core.h>

#include "probes/host/path.hpp"

namespace tensordoctor {

bool Host::is_folder(const std::string& path) const {
  const auto info = file_info(path);
  return info && info->is_folder;
}

bool Host::is_program(const std::string& path) const {
  const auto info = file_info(path);
  return info && info->is_executable && !info->is_folder;
}

std::string Host::path_setting(const std::string& name) const {
  return is_windows() ? replace_all(replace_all(setting(name), "\\", "/"), "\"", "") : setting(name);
}

Strings Host::path_list(const std::string& name) const {
  const std::string text = path_setting(name);
  const Views entries = text.empty() ? Views{} : split(text, is_windows() ? ';' : ':');
  return {entries.begin(), entries.end()};
}

std::optional<std::string> Host::find_program(const Strings& names, const Strings& folders) const {
  // Never a .bat or .cmd, whose arguments cmd.exe would read as commands.
  const std::string ending = is_windows() ? ".exe" : "";
  const std::string base = working_folder();
  for (const auto& folder : folders) {
    for (const auto& name : names) {
      const std::string path = join_path(folder, lower(name).ends_with(ending) ? name : name + ending);
      if (is_program(join_path(base, path))) return absolute_path(base, path);
    }
  }
  return std::nullopt;
}

std::string describe_failure(const Command& command, const HostResult<CommandOutcome>& outcome) {
  constexpr std::size_t longest_quote = 300;
  if (!outcome) return "could not be started: " + outcome.error().reason;
  switch (outcome->end) {
    case CommandOutcome::End::timed_out:
      return fmt::format("did not answer in {:g} s", std::chrono::duration<double>(command.deadline).count());
    case CommandOutcome::End::flooded:
      return fmt::format("printed more than {} MiB", command.largest_output >> 20);
    case CommandOutcome::End::signalled:
      return fmt::format("was killed by signal {}", outcome->code);
    case CommandOutcome::End::exited:
      break;
  }
  // Python ends a fatal error with a stack dump, so the last line is not always the cause.
  std::string_view cause;
  for (const auto line : split_lines(outcome->errors)) {
    if (!trim(line).empty() && (contains(line, "Error") || !contains(cause, "Error"))) cause = trim(line);
  }
  return fmt::format("exited with status {}{}{}", outcome->code, cause.empty() ? "" : ": ",
                     cause.substr(0, longest_quote));
}

}  // namespace tensordoctor
