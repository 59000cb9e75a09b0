#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {
namespace {

Fact gcc_version(const Host& host, const ProbeOptions& options, const std::string& name) {
  const auto program = host.find_program({name});
  if (!program) return Fact::absent("PATH");
  // macOS keeps clang under these names, or a stub that opens a window to install it.
  if (host.system().family == "macos" && host.resolved(*program).starts_with("/usr/bin/"))
    return Fact::absent(*program);
  // Before GCC 7 only the second flag exists, and from 7 it may give the major version alone.
  // ccache stands in for the compiler on many PATHs, and would write to its cache.
  const Command command{.arguments = {*program, "-dumpfullversion", "-dumpversion"},
                        .variables = {{"CCACHE_DISABLE", "1"}, {"LC_ALL", "C"}},
                        .deadline = options.tool_deadline};
  const auto outcome = host.run(command);
  if (!outcome || !outcome->succeeded())
    return Fact::unknown(*program + " " + describe_failure(command, outcome));
  if (!Version::parse(outcome->output)) return Fact::unknown(*program + " printed no version");
  return Fact::of(trim(outcome->output), *program);
}

// Starting clang takes longer than all else we do, but its header folder is named after its version.
Fact clang_version(const Host& host) {
  const auto program = host.find_program({"clang"});
  if (!program) return Fact::absent("PATH");
  const std::string resources = parent_path(parent_path(host.resolved(*program))) + "/lib/clang";
  Strings versions = host.names_in(resources);
  std::erase_if(versions, [](const std::string& name) { return !Version::parse(name); });
  // "14" may stand beside "14.0.6"; anything else leaves it open which one is in use.
  if (versions.empty() || !versions.back().starts_with(versions.front())) {
    return Fact::unknown("the version of " + *program + " does not show in " + resources);
  }
  return Fact::of(versions.back(), resources);
}

}  // namespace

void probe_compilers(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  snapshot.set(fact::compiler_gcc, gcc_version(host, options, "gcc"));
  snapshot.set(fact::compiler_gxx, gcc_version(host, options, "g++"));
  snapshot.set(fact::compiler_clang, clang_version(host));
}

}  // namespace tensordoctor
