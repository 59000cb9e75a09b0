#include "probes/python/log_environment.hpp"

#include "base/pattern.hpp"
#include "probes/host/path.hpp"
#include "probes/python/locate.hpp"

namespace tensordoctor {
namespace {

// Empty if it is in none, or the log has shortened the path.
std::string site_folder_of(const Host& host, std::string_view file) {
  static const Pattern site(R"(^.*?/(?:site|dist)-packages)", "-packages");
  std::string path = replace_all(file, "\\", "/");
  // IPython writes the home folder like this.
  if (path.starts_with("~/")) path.replace(0, 1, host.home());
  const Views found = site.match(path);
  if (found.empty() || contains(found[0], "...") || contains(found[0], "<")) return "";
  std::string folder = absolute_path(host.working_folder(), found[0]);
  if (host.is_folder(folder)) return folder;
  return is_absolute_path(found[0]) ? std::string(found[0]) : "";
}

}  // namespace

std::string prefix_of_file(std::string_view path) {
  static const Pattern site(R"(^(.+?)/(?:lib(?:64)?/[^/]+|[Ll]ib)/(?:site|dist)-packages(?:/|$))",
                            "-packages");
  const std::string plain = replace_all(path, "\\", "/");
  const Views found = site.match(plain);
  return found.empty() ? "" : std::string(found[1]);
}

void probe_log_environment(const Host& host, const std::vector<Failure>& failures, Snapshot& snapshot) {
  if (failures.empty() || !snapshot.fact(fact::python_path).is_known()) return;
  Strings checked;
  for (const auto& entry : snapshot.fact(fact::python_path).values) checked.push_back(host.resolved(entry));
  std::string other;
  Origin origin;
  bool is_here = false;
  for (const auto& raised : failures) {
    for (const auto& frame : raised.frames) {
      const std::string folder = site_folder_of(host, frame.path);
      if (has(checked, host.resolved(folder))) return;
      const std::string prefix = prefix_of_file(folder);
      if (prefix.empty()) continue;
      other = prefix;
      origin = raised.origin;
      // Every machine has a /usr, so the package itself must be there.
      is_here = host.exists(join_path(folder, cut(frame.module, ".").first)) || host.exists(frame.path);
    }
  }
  if (other.empty() || host.resolved(other) == host.resolved(snapshot.value(fact::python_prefix))) return;
  snapshot.set(fact::python_log_prefix, other, origin);
  snapshot.set_or_absent(fact::python_log_executable,
                         is_here ? interpreter_in_folder(host, other).value_or("") : "", origin);
}

}  // namespace tensordoctor
