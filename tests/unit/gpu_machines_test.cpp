// Whole machines, from their files and their drivers' answers to the findings. Only the H200's were recorded;
// the others follow the vendors' sources.

#include <fmt/core.h>

#include "rules/engine/builds/machine.hpp"
#include "rules/engine/verdict/judge.hpp"
#include "tests/unit/h200.hpp"

namespace tensordoctor {
namespace {

constexpr const char* no_libraries = "cuda.path=\n";
constexpr const char* error_803 =
    "Error 803: system has unsupported display driver / cuda driver combination";

struct GpuMachine {
  FakeHost host;
  Snapshot installed{.packages_complete = true};

  GpuMachine() { answer(no_libraries); }

  void answer(const std::string& lines) {
    host.programs["/bin/tensordoctor"] = {.output = lines + "done=1\n"};
  }

  // The H200, with some of its driver's answers changed: the first line for a key counts.
  void h200(const std::string& changes = "") {
    become_h200(host);
    answer(changes + h200_answers);
    torch("cuda", "13.0");
  }

  void amd(int node, int target) {
    const std::string nodes = "/sys/class/kfd/kfd/topology/nodes/";
    host.files[nodes + "0/properties"] = "gfx_target_version 0\n";
    host.files[fmt::format("{}{}/properties", nodes, node)] =
        fmt::format("gfx_target_version {}\ndrm_render_minor {}\n", target, 127 + node);
    host.files["/dev/kfd"] = host.files[fmt::format("/dev/dri/renderD{}", 127 + node)] = "";
  }

  void intel(const std::string& device) {
    const std::string folder = "/sys/bus/pci/devices/0000:03:00.0/";
    host.files[folder + "vendor"] = "0x8086\n";
    host.files[folder + "class"] = "0x030000\n";
    host.files[folder + "device"] = "0x" + device + "\n";
    host.files[folder + "drm/renderD128"] = host.files["/dev/dri/renderD128"] = "";
    host.files["/opt/intel/libze_intel_gpu.so.1"] = "";
    host.variables["LD_LIBRARY_PATH"] = "/opt/intel";
  }

  void jetson(const std::string& chip, const std::string& release) {
    host.system_info.architecture = "aarch64";
    host.files["/proc/device-tree/compatible"] = fmt::format("nvidia,p3737-0000{0}nvidia,{1}{0}", '\0', chip);
    host.files["/etc/nv_tegra_release"] = "# " + release + ", GCID: 38968081, BOARD: generic\n";
  }

  void wsl() {
    host.system_info.kernel = "5.15.153.1-microsoft-standard-WSL2";
    host.files["/dev/dxg"] = host.files["/usr/lib/wsl/lib/libcuda.so.1"] = "";
    torch("cuda", "12.8");
  }

  void torch(const std::string& build, const std::string& version = "", const Strings& architectures = {}) {
    installed.packages["torch"] = {.name = "torch", .version = "2.9.1"};
    installed.set("torch.build", build, "a test");
    installed.set_or_absent("torch.cuda", build == "cuda" ? version : "", "a test");
    installed.set_or_absent("torch.rocm", build == "rocm" ? version : "", "a test");
    if (!architectures.empty()) installed.set("torch.architectures", Fact::list(architectures, "a test"));
  }

  [[nodiscard]] Snapshot observe() const {
    return host.observe({probe_os, probe_variables, probe_nvidia, probe_amd, probe_intel}, installed);
  }

  // Those that are about the GPU or its driver.
  [[nodiscard]] std::vector<Finding> judged(const std::string& log = "") const {
    auto found = judge(observe(), shipped_catalogue(),
                       log.empty() ? std::vector<Log>{} : std::vector<Log>{{"log", log}})
                     .findings;
    std::erase_if(found, [](const Finding& each) {
      return !has(each.subjects, "gpu") && !has(each.subjects, "driver");
    });
    return found;
  }

  [[nodiscard]] std::string findings(const std::string& log = "") const {
    Strings lines;
    for (const auto& finding : judged(log))
      lines.push_back(fmt::format(
          "{} {}", finding.status == Status::likely ? "likely" : name_of(finding.severity), finding.rule));
    return join(lines, ", ");
  }
};

}  // namespace

TEST_CASE_METHOD(GpuMachine, "a compatibility libcuda against the loaded driver") {
  const auto compat = [](const char* version) {
    return fmt::format("cuda.path=/usr/local/cuda/compat/libcuda.so.{}\n", version);
  };
  SECTION("older") {
    h200(compat("575.57.08"));
    CHECK(findings() == "error libcuda-older-than-driver");
    CHECK(findings(error_803) == "error libcuda-older-than-driver");
    CHECK(contains(judged().at(0).fixes.at(0).advice, "/usr/local/cuda/compat/libcuda.so.575.57.08"));
  }
  SECTION("of the same branch") {
    h200(compat("580.95.05"));
    CHECK(findings().empty());
  }
  SECTION("newer, on a data-centre GPU") {
    h200(compat("580.65.06") + "nvml.driver=550.54.15\n");
    CHECK(findings().empty());
    CHECK(findings("Error 804: forward compatibility was attempted on non supported HW") ==
          "error cuda-forward-compatibility-unsupported");
  }
  SECTION("newer, on a GeForce") {
    h200(compat("580.65.06") + "nvml.driver=550.54.15\ngpu.0.name=NVIDIA GeForce RTX 4090\n");
    CHECK(observe().value("driver.version") == "550.54.15");
    CHECK(findings() == "error cuda-forward-compatibility-unsupported");
  }
  SECTION("in a container that was given no GPU") {
    h200();
    host.files.erase("/dev/nvidiactl");
    host.files["/.dockerenv"] = "";
    answer(compat("575.57.08") + "cuda.code=0\ncuda.version=12090\n");
    CHECK(findings() == "warning container-has-no-gpu");
  }
}

TEST_CASE_METHOD(GpuMachine, "a state that we inferred does not veto the log's error") {
  h200();
  CHECK(findings().empty());
  CHECK(findings("Failed to initialize NVML: Driver/library version mismatch") ==
        "likely nvidia-driver-library-mismatch");
  CHECK(findings("Unable to determine the device handle for GPU 0000:01:00.0: Unknown Error") ==
        "likely nvidia-gpu-lost");
  CHECK(findings("Error 34: CUDA driver is a stub library") == "likely cuda-stub-loaded");
  CHECK(findings(error_803).starts_with("likely "));
  // The line has a better explanation.
  h200("cuda.path=/compat/libcuda.so.575.57.08\n");
  CHECK(findings(error_803) == "error libcuda-older-than-driver");
}

TEST_CASE_METHOD(GpuMachine, "GPUs that the program does not use") {
  SECTION("one that is barred does not excuse the other") {
    h200("nvml.count=2\ngpu.0.code=4\ngpu.1.name=Tesla V100\ngpu.1.capability=7.0\n");
    host.variables["CUDA_VISIBLE_DEVICES"] = "1";
    CHECK(findings() == "error gpu-too-old-for-torch");
  }
  SECTION("one that cannot be opened is named") {
    h200("nvml.count=2\ngpu.1.code=8\n");
    CHECK(observe().problems.at(0).text == "a GPU that NVML could not open (code 8)");
  }
  SECTION("one that may be hidden is no ground for an error") {
    h200("nvml.count=2\ngpu.1.name=NVIDIA GeForce RTX 5090\ngpu.1.capability=12.0\n");
    torch("cuda", "12.6");
    host.variables.erase("CUDA_VISIBLE_DEVICES");
    CHECK(findings() == "error gpu-too-new-for-torch");
    for (const char* setting : {"0", "GPU-1f2e3d4c"}) {
      host.variables["CUDA_VISIBLE_DEVICES"] = setting;
      CHECK(findings() == "warning gpu-too-new-for-torch");
    }
  }
}

TEST_CASE_METHOD(GpuMachine, "a libcuda that was left behind does not make an AMD machine a CUDA one") {
  amd(1, 110000);
  answer("cuda.path=/usr/lib/libcuda.so.570.86.10\ncuda.code=0\ncuda.version=12080\nnvml.code=9\n");
  const Snapshot snapshot = observe();
  REQUIRE(snapshot.value("driver.cuda") == "12.8");
  CHECK(target_machine(Environment(snapshot, shipped_catalogue())).accelerator == Accelerator::rocm);
}

TEST_CASE_METHOD(GpuMachine, "NVML's codes, from starting it and from opening each GPU") {
  const auto with = [&](const std::string& changes) {
    h200(changes);
    return findings();
  };
  CHECK(with("gpu.0.code=15\n") == "error nvidia-gpu-lost");
  CHECK(with("nvml.count=2\ngpu.1.code=999\n") == "error nvidia-gpu-lost");
  CHECK(with("gpu.0.code=4\n") == "warning nvidia-gpu-blocked");
  CHECK(with("nvml.count=2\ngpu.1.code=4\n").empty());
  CHECK(with("gpu.0.code=8\n") == "warning nvidia-driver-fails");
  CHECK(with("nvml.code=999\nnvml.count=\n") == "warning nvidia-driver-fails");
  CHECK(with("nvml.count=\n").empty());
  CHECK(observe().fact("driver.status").reason == "NVML could not count the GPUs");
  CHECK(observe().value("gpu.name") == "NVIDIA H200");
  host.files["/.dockerenv"] = "";
  answer("cuda.path=/usr/local/nvidia/lib64/libcuda.so.1\nnvml.code=999\n");
  CHECK(findings() == "error container-lost-gpu");
}

TEST_CASE_METHOD(GpuMachine, "the toolkit's stubs") {
  h200();
  answer("cuda.path=/stubs/libcuda.so.1\ncuda.code=34\nnvml.path=/stubs/libnvidia-ml.so.1\nnvml.code=9\n");
  SECTION("hide the driver") { CHECK(findings() == "error cuda-stub-loaded"); }
  SECTION("are meant, while an image is built on a machine with a GPU") {
    host.files.erase("/dev/nvidiactl");
    host.files["/.dockerenv"] = "";
    CHECK(findings() == "warning container-has-no-gpu");
  }
  SECTION("NVML's alone does not stop CUDA") {
    answer(
        "cuda.path=/usr/local/nvidia/lib64/libcuda.so.1\nnvml.path=/stubs/libnvidia-ml.so.1\nnvml.code=9\n");
    CHECK(findings().empty());
  }
}

TEST_CASE_METHOD(GpuMachine, "a container with half of the driver") {
  h200("cuda.path=\n");
  CHECK(findings() == "warning nvidia-driver-lacks-libcuda");
  answer("cuda.path=/usr/local/nvidia/lib64/libcuda.so.1\ncuda.code=0\ncuda.version=13000\n");
  CHECK(findings().empty());
}

TEST_CASE_METHOD(GpuMachine, "a healthy machine leaves no question about its GPU open") {
  SECTION("H200") { h200("gpu.0.mig=off\n"); }
  SECTION("WSL") {
    wsl();
    answer(
        "cuda.path=/usr/lib/wsl/lib/libcuda.so.1\ncuda.version=12080\nnvml.code=0\nnvml.driver=572.16\n"
        "nvml.count=1\ngpu.0.capability=8.9\ngpu.0.mig=off\n");
  }
  SECTION("AMD") {
    amd(1, 110000);
    torch("rocm", "6.4");
  }
  for (const auto& open : judge(observe(), shipped_catalogue()).undecided) {
    CAPTURE(open.rule);
    CHECK_FALSE(contains(open.reason, "gpu."));
    CHECK_FALSE(contains(open.reason, "libcuda"));
    CHECK_FALSE(contains(open.reason, "driver"));
  }
}

TEST_CASE_METHOD(GpuMachine, "MIG") {
  h200("gpu.0.mig=empty\n");
  CHECK(findings() == "error mig-has-no-instance");
  h200("gpu.0.mig=on\ngpu.0.memory=\n");
  for (const char* visible : {"0", "1", "MIG-c6d4f1ef-42e4-5de3-91c7-45d71c87eb3f"}) {
    host.variables["CUDA_VISIBLE_DEVICES"] = visible;
    CHECK(findings().empty());
  }
  host.variables["CUDA_VISIBLE_DEVICES"] = "";
  CHECK(findings() == "warning cuda-visible-devices-hides-all");
}

TEST_CASE_METHOD(GpuMachine, "WSL") {
  wsl();
  const std::string libcuda = "cuda.path=/usr/lib/wsl/lib/libcuda.so.1\ncuda.code=0\ncuda.version=12080\n";
  answer(libcuda +
         "nvml.code=0\nnvml.driver=572.16\nnvml.count=1\ngpu.0.name=NVIDIA GeForce RTX "
         "4070\ngpu.0.capability=8.9\n");
  CHECK(findings().empty());
  answer(libcuda + "nvml.code=9\n");
  CHECK(findings().empty());
  CHECK(observe().fact("gpu.count").state == Fact::State::unknown);
  answer(
      "cuda.path=/usr/lib/x86_64-linux-gnu/"
      "libcuda.so.570.86.10\ncuda.code=0\ncuda.version=12080\nnvml.code=9\n");
  CHECK(findings() == "error wsl-has-linux-driver");
}

TEST_CASE_METHOD(GpuMachine, "Jetson") {
  const std::string libcuda = "cuda.path=/usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1.1\ncuda.code=0\n";
  SECTION("Nano on JetPack 4, with no module and no NVML") {
    jetson("tegra210", "R32 (release), REVISION: 7.1");
    answer(libcuda + "cuda.version=10020\n");
    torch("cuda", "10.2", {"sm_53", "sm_62", "sm_72"});
    CHECK(observe().value("gpu.compute_capability") == "5.3");
    CHECK(findings().empty());
  }
  SECTION("Orin on JetPack 5, in a container") {
    jetson("tegra234", "R35 (release), REVISION: 3.1");
    host.files["/proc/driver/nvidia/version"] =
        "NVRM version: NVIDIA UNIX Open Kernel Module for aarch64  35.3.1  Release Build";
    host.files["/.dockerenv"] = "";
    answer(libcuda + "cuda.version=11040\n");
    torch("cuda", "11.4", {"sm_72", "sm_87"});
    CHECK(observe().value("driver.l4t") == "35.3.1");
    CHECK(observe().value("gpu.name") == "NVIDIA Orin");
    CHECK(findings().empty());
    torch("cuda", "12.6");
    CHECK(findings() == "error torch-cuda-needs-newer-driver");
  }
  SECTION("Orin with NVML") {
    jetson("tegra234", "R36 (release), REVISION: 4.3");
    answer(libcuda +
           "cuda.version=13020\nnvml.code=0\nnvml.count=1\ngpu.0.name=Orin (nvgpu)\ngpu.0.capability=8.7\n");
    const auto with = [&](const char* cuda, const Strings& architectures) {
      torch("cuda", cuda, architectures);
      return findings();
    };
    CHECK(with("12.6", {"sm_87"}).empty());
    CHECK(with("12.6", {"sm_80", "sm_86", "sm_90"}) == "error gpu-architecture-not-compiled");
    CHECK(with("12.6", {"sm_80", "compute_80"}).empty());
    CHECK(with("13.2", {"sm_80", "sm_90"}).empty());
  }
  SECTION("an image for Jetson on another machine") {
    host.files["/etc/nv_tegra_release"] = "# R36 (release), REVISION: 4.3";
    CHECK(observe().fact("driver.l4t").is_absent());
    CHECK(observe().value("gpu.count") == "0");
  }
}

TEST_CASE_METHOD(GpuMachine, "a GB10 does not say how much memory it has, and runs sm_120") {
  h200("gpu.0.name=NVIDIA GB10\ngpu.0.capability=12.1\ngpu.0.memory=\n");
  host.system_info.architecture = "aarch64";
  torch("cuda", "13.0", {"sm_80", "sm_90", "sm_100", "sm_110", "sm_120"});
  CHECK(findings().empty());
}

TEST_CASE_METHOD(GpuMachine, "another vendor's GPU neither hides a fault nor is named in it") {
  h200("gpu.0.name=GTX 1080\ngpu.0.capability=6.1\n");
  amd(1, 100306);
  intel("7d55");
  CHECK(observe().value("gpu.vendor") == "nvidia, amd, intel");
  CHECK(findings() == "error gpu-too-old-for-torch");
  CHECK(contains(judged().at(0).title, "for GTX 1080, which is too old"));
  torch("cuda", "13.0", {"sm_75", "sm_90"});
  CHECK(findings() == "error gpu-too-old-for-torch");
  CHECK(judged().at(0).consequences.at(0).severity == Severity::error);
  answer(h200_answers);
  CHECK(findings().empty());
}

TEST_CASE_METHOD(GpuMachine, "AMD's architectures and the override") {
  torch("rocm", "6.4", {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1101"});
  const auto with = [&](int target, const char* setting) {
    amd(1, target);
    host.variables.clear();
    if (setting != nullptr) host.variables["HSA_OVERRIDE_GFX_VERSION"] = setting;
    return findings();
  };
  CHECK(with(90010, nullptr).empty());
  CHECK(with(90010, "9.0.10").empty());
  CHECK(with(100301, nullptr) == "error gfx-not-compiled");
  CHECK(contains(judged().at(0).fixes.at(1).advice, "HSA_OVERRIDE_GFX_VERSION=10.3.0 "));
  CHECK(findings("RuntimeError: HIP error: invalid device function") == "error gfx-not-compiled");
  CHECK(with(100301, "10.3.0").empty());
  CHECK(with(100301, "").empty());
  CHECK(with(100301, "10.3") == "error gfx-override-does-not-fit");
  CHECK(with(110000, "10.3.0") == "error gfx-override-does-not-fit");
  CHECK(with(110000, "11.5.1") == "error gfx-override-does-not-fit");

  amd(2, 100306);
  CHECK(with(110000, nullptr) == "note gfx-not-compiled");
  CHECK(with(110000, "11.0.0").empty());
  host.variables = {{"HSA_OVERRIDE_GFX_VERSION_2", "10.3.0"}};
  CHECK(observe().value("gpu.gfx_target") == "gfx1100, gfx1030");
}

TEST_CASE_METHOD(GpuMachine, "AMD's device files") {
  amd(1, 110000);
  torch("rocm", "6.4");
  CHECK(findings().empty());
  for (const char* file : {"/dev/kfd", "/dev/dri/renderD128"}) {
    host.unreadable = {file};
    CHECK(findings() == "error rocm-finds-no-gpu");
    CHECK(observe().fact("driver.amd_status").origin.source == file);
  }
  host.unreadable = {"/sys/class/kfd/kfd/topology/nodes/1/properties"};
  CHECK(findings() == "warning amd-gpu-not-passed-in");
  host.unreadable = {};
  host.files.erase("/dev/kfd");
  CHECK(findings() == "warning amd-gpu-not-passed-in");
  torch("cpu");
  CHECK(findings().empty());
}

TEST_CASE_METHOD(GpuMachine, "ROCm's version, in each layout") {
  amd(1, 110000);
  for (const char* folder : {"/opt/rocm/core-7.13", "/opt/rocm/core"}) {
    host.files[folder + std::string("/.info/version")] = "7.13.0\n";
    torch("cuda", "12.8");
    CHECK(findings() == "warning torch-cuda-build-on-amd-gpu");
    torch("rocm", "6.4");
    CHECK(findings() == "note rocm-differs-from-torch");
    host.files.erase(folder + std::string("/.info/version"));
  }
}

TEST_CASE_METHOD(GpuMachine, "Intel") {
  torch("xpu");
  intel("e20b");
  CHECK(observe().value("gpu.name") == "Intel Arc B580");
  CHECK(findings().empty());
  SECTION("outside the render group") {
    host.unreadable = {"/dev/dri/renderD128"};
    CHECK(findings() == "error xpu-finds-no-gpu");
  }
  SECTION("without Level Zero") {
    host.variables.clear();
    CHECK(findings() == "warning intel-gpu-driver-missing");
  }
  SECTION("with another build") {
    torch("cuda", "12.8");
    CHECK(findings() == "note torch-build-ignores-intel-gpu");
  }
  SECTION("UHD graphics do not count") {
    intel("3e92");
    CHECK(observe().value("gpu.count") == "0");
  }
}

}  // namespace tensordoctor
