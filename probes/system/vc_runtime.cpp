#include "probes/host/path.hpp"
#include "probes/probes.hpp"

namespace tensordoctor {

// Windows looks beside the interpreter, and then in its own folder. Packages add the other places.
void probe_vc_runtime(const Host& host, const ProbeOptions& /*options*/, Snapshot& snapshot) {
  const std::string system_root = host.path_setting("SystemRoot");
  // A 32-bit Python is shown another folder as System32.
  if (!host.is_windows() || system_root.empty() || snapshot.value(fact::python_arch) != "x86_64") return;
  const std::string prefix = snapshot.value(fact::python_prefix);
  const std::string base = replace_all(snapshot.value(fact::python_venv_home), "\\", "/");
  const std::string beside = base.empty() ? prefix : base;
  Strings folders{beside, system_root + "/System32", prefix, prefix + "/Scripts", beside + "/Library/bin"};
  for (auto& folder : host.path_list("PATH")) folders.push_back(std::move(folder));

  for (const auto& folder : folders) {
    const std::string path = join_path(folder, "msvcp140.dll");
    if (!host.exists(path)) continue;
    const std::string version = host.file_version(path);
    return snapshot.set(fact::os_vc_runtime, version.empty() ? Fact::unknown(path + " gives no version")
                                                             : Fact::of(version, path));
  }
  snapshot.set(fact::os_vc_runtime, Fact::absent("Python's folders, System32 and PATH"));
}

}  // namespace tensordoctor
