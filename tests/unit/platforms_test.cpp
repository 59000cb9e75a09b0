// The probes' logic for Windows and macOS, and where the program looks for Python however it was installed.

#include "cli/render/shell.hpp"
#include "probes/python/locate.hpp"
#include "rules/engine/verdict/judge.hpp"
#include "tests/unit/fake_host.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

CommandOutcome python_answers(const Strings& entries) {
  CommandOutcome outcome;
  for (const auto& entry : entries) outcome.output += '\0' + entry;
  return outcome;
}

void become_windows(FakeHost& host) {
  host.system_info = {.family = "windows", .kernel = "10.0.22631", .architecture = "x86_64"};
  host.folder = "C:/project";
  host.variables = {{"SystemRoot", R"(C:\Windows)"},
                    {"PATH", R"(C:\Users\u\AppData\Local\Microsoft\WindowsApps;"C:\Windows")"}};
  host.programs["C:/Windows/py.exe"] =
      python_answers({"version=3.12.4", "executable=C:/Python312/python.exe", "prefix=C:/Python312",
                      "machine=amd64", "implementation=cpython", "base_site=C:/Python312/Lib/site-packages"});
  host.programs[host.own_path] = {.output = "cuda.path=\ndone=1\n"};
}

void become_mac(FakeHost& host, const std::string& python_machine) {
  host.system_info = {.family = "macos", .kernel = "23.5.0", .architecture = python_machine};
  host.kernel_values = {{"kern.osproductversion", "14.5"},
                        {"hw.memsize", "17179869184"},
                        {"machdep.cpu.brand_string", "Apple M2"},
                        {"sysctl.proc_translated", python_machine == "x86_64" ? "1" : "0"}};
  host.variables["PATH"] = "/opt/homebrew/bin:/usr/bin";
  const std::string framework =
      "/opt/homebrew/Cellar/python@3.12/3.12.4/Frameworks/Python.framework/Versions/3.12";
  host.programs["/opt/homebrew/bin/python3"] =
      python_answers({"version=3.12.4", "prefix=" + framework, "machine=" + python_machine,
                      "implementation=cpython", "base_site=" + framework + "/lib/python3.12/site-packages"});
  host.programs["/usr/bin/gcc"] = {.output = "15.0.0\n"};
}

void put_metadata(FakeHost& host, const std::string& site, const std::string& name,
                  const std::string& version) {
  host.files[site + "/" + name + "-" + version + ".dist-info/METADATA"] =
      "Name: " + name + "\nVersion: " + version;
}

Strings rules_that_fire(const Snapshot& snapshot) {
  Strings ids;
  for (const auto& finding : judge(snapshot, shipped_catalogue()).findings) ids.push_back(finding.rule);
  return ids;
}

}  // namespace

TEST_CASE("Windows is named by its build") {
  FakeHost host;
  become_windows(host);
  CHECK(host.observe({probe_os}).value("os.name") == "Windows 11 build 22631");
  CHECK(host.observe({probe_os}).fact("glibc.version").is_absent());
  host.system_info.kernel = "10.0.19045";
  CHECK(host.observe({probe_os}).value("os.version") == "10");
  host.system_info = {.family = "windows", .kernel = "10.0.26100", .is_server = true};
  CHECK(host.observe({probe_os}).value("os.name") == "Windows Server build 26100");
}

TEST_CASE("the Store's shortcut is no Python, and the py launcher stands in for it") {
  FakeHost host;
  become_windows(host);
  host.programs["C:/Users/u/AppData/Local/Microsoft/WindowsApps/python.exe"] = {.code = 9009};
  const Snapshot launched = host.observe({probe_python});
  CHECK(launched.value("python.command") == "py");
  CHECK(launched.value("python.abi") == "cp312");

  host.programs.erase("C:/Windows/py.exe");
  const Snapshot without = host.observe({probe_python});
  CHECK(without.value("python.status") == "missing");
  CHECK(contains(without.value("python.error"), "Microsoft Store"));
}

TEST_CASE("torch without the Visual C++ runtime is an error") {
  FakeHost host;
  become_windows(host);
  put_metadata(host, "C:/Python312/Lib/site-packages", "torch", "2.4.0");
  const auto observe = [&] {
    return host.observe({probe_os, probe_python, probe_vc_runtime, probe_packages});
  };
  CHECK(rules_that_fire(observe()) == Strings{"windows-vc-runtime-missing"});
  host.files["C:/Windows/System32/msvcp140.dll"] = "14.40.33810";
  CHECK(rules_that_fire(observe()).empty());
  host.files["C:/Python312/msvcp140.dll"] = "14.27.29016";
  CHECK(observe().value("os.vc_runtime") == "14.27.29016");
}

TEST_CASE("on Windows, display adapters tell a missing driver from a missing GPU") {
  FakeHost host;
  become_windows(host);
  CHECK(host.observe({probe_nvidia}).value("driver.status") == "no-hardware");
  host.displays = {R"(PCI\VEN_8086&DEV_A780)", R"(PCI\VEN_10DE&DEV_2684)"};
  CHECK(host.observe({probe_nvidia}).value("driver.status") == "no-driver");
  host.programs[host.own_path].output =
      "cuda.path=C:/Windows/System32/nvcuda.dll\ncuda.code=0\ncuda.version=10010\ndone=1\n";
  const Snapshot without_nvml = host.observe({probe_nvidia});
  CHECK(without_nvml.value("driver.cuda") == "10.1");
  CHECK(without_nvml.fact("driver.version").state == Fact::State::unknown);
}

TEST_CASE("commands for Windows are PowerShell's") {
  Snapshot snapshot;
  snapshot.set("os.family", "windows", "");
  const Verdict none;
  const Report report{snapshot, shipped_catalogue(), none};
  CHECK(shell_words({"C:/Program Files/python.exe", "-m"}, report) ==
        R"(& "C:/Program Files/python.exe" -m)");
  CHECK(shell_words({"uv", "~/a $b"}, report) == R"(uv "$HOME/a `$b")");
}

TEST_CASE("Apple silicon with Homebrew's Python and the Metal plugins") {
  FakeHost host;
  become_mac(host, "arm64");
  const std::string site = "/opt/homebrew/lib/python3.12/site-packages";
  put_metadata(host, site, "tensorflow", "2.16.2");
  put_metadata(host, site, "tensorflow_metal", "1.1.0");
  const Snapshot snapshot = host.observe(
      {probe_os, probe_cpu, probe_compilers, probe_apple, probe_python, probe_packages, probe_builds});
  const ByName<std::string> expected{{"os.name", "macOS 14.5"},     {"os.memory", "16384"},
                                     {"cpu.arch", "aarch64"},       {"gpu.name", "Apple M2"},
                                     {"tensorflow.build", "metal"}, {"python.path", site}};
  for (const auto& [name, value] : expected) CHECK(snapshot.value(name) == value);
  CHECK(snapshot.fact("compiler.gcc").is_absent());
  CHECK(rules_that_fire(snapshot).empty());
}

TEST_CASE("an x86-64 Python under Rosetta is seen for what it is") {
  FakeHost host;
  become_mac(host, "x86_64");
  put_metadata(host, "/opt/homebrew/lib/python3.12/site-packages", "torch", "2.2.2");
  const Snapshot snapshot = host.observe({probe_os, probe_cpu, probe_python, probe_packages});
  CHECK(snapshot.value("os.arch") == "aarch64");
  CHECK(has(rules_that_fire(snapshot), "python-under-rosetta"));
}

TEST_CASE("a tool's own environment is passed over, and a project's is meant") {
  FakeHost host;
  host.own_path = "/env/bin/tensordoctor";
  host.files["/env/pyvenv.cfg"] = "";
  put_metadata(host, "/env/lib/python3.12/site-packages", "tensordoctor", "0.1.0");
  for (const char* path : {"/env/bin/python", "/usr/bin/python"}) host.programs[path] = {};
  const auto chosen = [&] { return locate_interpreter(host, "").value_or(Interpreter{}).path; };
  host.variables["PATH"] = "/env/bin:/usr/bin";
  CHECK(chosen() == "/usr/bin/python");
  host.variables["VIRTUAL_ENV"] = "/env";
  CHECK(chosen() == "/env/bin/python");

  host.variables = {{"PATH", "/usr/bin"}};
  put_metadata(host, "/env/lib/python3.12/site-packages", "numpy", "2.1.0");
  CHECK(chosen() == "/env/bin/python");
  host.files["/env/uv-receipt.toml"] = "";
  CHECK(chosen() == "/usr/bin/python");
}

TEST_CASE("on macOS no NVIDIA library is loaded, and no stub opens its window") {
  FakeHost host;
  become_mac(host, "arm64");
  host.variables["PATH"] = "/usr/bin";
  host.programs["/usr/bin/python3"] = python_answers({"version=3.9.6"});
  host.programs["/usr/bin/xcode-select"] = {.code = 2};
  const Snapshot snapshot = host.observe({probe_nvidia, probe_python});
  CHECK(snapshot.value("python.status") == "missing");
  CHECK(snapshot.value("driver.status") == "no-hardware");
  REQUIRE(host.started.size() == 1);
  CHECK(host.started.front().arguments.front() == "/usr/bin/xcode-select");

  host.programs["/usr/bin/xcode-select"] = {.output = "/Library/Developer/CommandLineTools\n"};
  host.files["/Library/Developer/CommandLineTools/usr/bin/python3"];
  CHECK(host.observe({probe_python}).value("python.status") == "ok");
}

TEST_CASE("Windows' install manager is told not to install a Python") {
  FakeHost host;
  become_windows(host);
  host.programs["C:/Windows/py.exe"] = {.code = static_cast<int>(0xA0000006)};
  CHECK(host.observe({probe_python}).value("python.status") == "missing");
  CHECK(host.started.at(0).variables.at("PYTHON_MANAGER_AUTOMATIC_INSTALL") == "false");
}

TEST_CASE("a Jetson without NVML is held to the CUDA of its libcuda") {
  FakeHost host;
  host.files["/proc/driver/nvidia/version"] =
      "NVRM version: NVIDIA UNIX Open Kernel Module for aarch64  35.3.1  Release Build\n";
  host.files["/dev/nvidiactl"];
  host.programs[host.own_path] = {
      .output = "cuda.path=/lib/libcuda.so.1.1\ncuda.code=0\ncuda.version=11040\ndone=1\n"};
  Snapshot snapshot = host.observe({probe_nvidia});
  snapshot.packages["torch"] = {.name = "torch", .version = "2.1.0"};
  snapshot.set("os.container", "docker", "");
  snapshot.set("torch.build", "cuda", "");
  snapshot.set("torch.cuda", "11.4", "");
  CHECK(rules_that_fire(snapshot).empty());
  snapshot.set("torch.cuda", "12.1", "");
  CHECK(rules_that_fire(snapshot) == Strings{"torch-cuda-needs-newer-driver"});
}

}  // namespace tensordoctor
