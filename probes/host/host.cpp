#include "probes/host/host.hpp"

#include "probes/host/path.hpp"

namespace tensordoctor {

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

}  // namespace tensordoctor
