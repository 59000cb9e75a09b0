#include "probes/readers/project/target.hpp"

#include "facts/snapshot.hpp"

namespace tensordoctor {

Result<void> Target::set_platform(std::string_view name) {
  const ByName<std::string> families{{"linux", "linux"},   {"windows", "windows"}, {"win", "windows"},
                                     {"win32", "windows"}, {"macos", "macos"},     {"osx", "macos"},
                                     {"darwin", "macos"}};
  const std::string lowered = lower(name);
  const auto [system, machine] = cut(lowered, "-");
  const auto found = families.find(system);
  architecture = machine == "64" ? "x86_64" : normalize_architecture(machine);
  if (found == families.end() || !has(Views{"", "x86_64", "aarch64"}, architecture))
    return failure("--platform is linux, windows or macos, with -x86_64 or -aarch64 if you like");
  family = found->second;
  if (architecture.empty()) architecture = family == "macos" ? "aarch64" : "x86_64";
  platform_was_given = true;
  return {};
}

std::string Target::conda_platform() const {
  const std::string system = replace_all(replace_all(family, "macos", "osx"), "windows", "win");
  if (architecture == "x86_64") return system + "-64";
  return system + "-" + (family == "linux" ? architecture : "arm64");
}

MarkerEnvironment Target::marker_variables() const {
  Snapshot snapshot;
  snapshot.set(fact::os_family, family, "");
  snapshot.set(fact::os_arch, architecture, "");
  snapshot.set(fact::python_implementation, "cpython", "");
  snapshot.set(fact::python_version, python, "");
  return marker_environment(snapshot);
}

Truth Target::admits(const Marker& marker) const {
  const auto with_python = [&](const std::string& version) {
    MarkerEnvironment environment = Target{family, architecture, version}.marker_variables();
    // As a set, so that Poetry's "extra != 'cuda'" is false once that extra is chosen.
    if (!extras.empty()) environment["extra"] = join(extras, " ") + " ";
    return marker.evaluate(environment);
  };
  if (split(python, '.').size() != 2) return with_python(python);
  // Lock files ask for the full version, and mostly mean the series.
  const Truth first = with_python(python + ".0");
  return first == with_python(python + ".99") ? first : Truth::unknown;
}

Truth Target::admits(std::string_view marker) const {
  if (trim(marker).empty()) return Truth::yes;
  const auto parsed = Marker::parse(marker);
  if (!parsed) return Truth::unknown;
  if (const Truth here = admits(*parsed); here != Truth::no) return here;
  // Without --extra, a lock's extras are all read.
  if (contains(marker, "extra")) return extras.empty() ? Truth::unknown : Truth::no;
  const bool is_contradiction = contains(marker, "platform_system") && contains(marker, "sys_platform");
  return is_contradiction && holds_on_no_platform(marker) ? Truth::unknown : Truth::no;
}

bool holds_on_no_platform(std::string_view marker) {
  // A target never knows its platform_version, so this leaves the extras open.
  const auto parsed = Marker::parse(replace_all(marker, "extra ", "platform_version "));
  if (!parsed) return false;
  for (const char* family : {"linux", "windows", "macos"}) {
    for (const char* architecture : {"x86_64", "aarch64"}) {
      if (Target{family, architecture}.admits(*parsed) != Truth::no) return false;
    }
  }
  return true;
}

}  // namespace tensordoctor
