#pragma once

#include "tests/unit/fake_host.hpp"

namespace tensordoctor {

// Simulates importing the package `kit` on a made-up system, whose standard library has little more than
// `os`.
inline std::vector<ImportFailure> simulate_kit(const ByName<std::string>& files,
                                               const std::string& family = "linux",
                                               const std::string& version = "3.12.1") {
  const bool is_windows = family == "windows";
  const std::string library = is_windows ? "C:/Python/Lib" : "/python/lib";
  FakeHost host;
  host.system_info.family = family;
  host.files = {{library + "/os.py", "import sys\nname = None\n"},
                {library + "/types.py", "ModuleType = None\n"},
                {library + "/importlib/__init__.py", "import_module = None\n"},
                {library + "/re.py", "match = findall = compile = None\n"}};
  for (const auto& [path, text] : files) host.files[join_path(library + "/site-packages", path)] = text;
  Snapshot known;
  known.set(fact::os_family, family, "");
  known.set(fact::python_status, "ok", "");
  known.set(fact::python_version, version, "");
  known.set(fact::python_stdlib, Fact::list({library}, ""));
  known.set(fact::python_path, Fact::list({library, library + "/site-packages"}, ""));
  known.set(fact::python_builtin_modules, Fact::list({"sys", is_windows ? "winreg" : "posix"}, ""));
  known.set(fact::python_extension_suffixes,
            Fact::list({is_windows ? ".cp312-win_amd64.pyd" : ".cpython-312-darwin.so"}, ""));
  known.packages["kit"] = {.name = "kit", .version = "1.0", .modules = {"kit"}};
  Snapshot found;
  probe_imports(host, shipped_probe_options(), known, found);
  return found.import_failures;
}

}  // namespace tensordoctor
