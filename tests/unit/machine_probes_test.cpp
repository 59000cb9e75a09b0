#include <future>

#include "probes/gpu/gpus.hpp"
#include "probes/running_lane.hpp"
#include "rules/engine/verdict/judge.hpp"
#include "tests/unit/fake_host.hpp"
#include "tests/unit/h200.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("the H200 machine is read as recorded, and is healthy") {
  FakeHost host;
  become_h200(host);
  host.files["/site/torch/version.py"] = test_data("h200/torch-version.txt");
  Snapshot installed{.packages_complete = true};
  const std::string freeze = test_data("h200/pip-freeze.txt");
  for (const auto line : split_lines(freeze)) {
    const std::string name = replace_all(lower(cut(line, "==").first), "_", "-");
    installed.packages[name] = {
        .name = name, .version = std::string(cut(line, "==").second), .location = "/site"};
  }
  const Snapshot snapshot = host.observe({probe_os, probe_variables, probe_cpu, probe_nvidia, probe_amd,
                                          probe_toolkits, probe_builds, probe_nvidia_wheels},
                                         installed);

  const ByName<std::string> expected{{"os.name", "Ubuntu 24.04"},
                                     {"glibc.version", "2.39"},
                                     {"cpu.model", "Intel(R) Xeon(R) Processor"},
                                     {"driver.status", "ok"},
                                     {"driver.module", "580.178.04"},
                                     {"driver.library", "580.178.04"},
                                     {"driver.version", "580.178.04"},
                                     {"driver.cuda", "13.0"},
                                     {"gpu.name", "NVIDIA H200"},
                                     {"gpu.compute_capability", "9.0"},
                                     {"gpu.memory", "143771"},
                                     {"gpu.visible", "1"},
                                     {"cuda.version", "13.0"},
                                     {"cudnn.wheel", "9.19.0.56"},
                                     {"nccl.wheel", "2.28.9"},
                                     {"cuda.wheel", "13.0.96"},
                                     {"torch.cuda", "13.0"},
                                     {"torch.local", "cu130"},
                                     {"jax.cuda", "13"},
                                     {"env.CUDA_HOME", "/usr/local/cuda"}};
  for (const auto& entry : expected) {
    CAPTURE(entry.first);
    CHECK(snapshot.value(entry.first) == entry.second);
  }
  CHECK_FALSE(snapshot.facts.contains("env.NVIDIA_REQUIRE_CUDA"));
  for (const auto& finding : judge(snapshot, shipped_catalogue()).findings) {
    CAPTURE(finding.title);
    CHECK(finding.severity == Severity::note);
  }
}

TEST_CASE("a driver that hangs leaves what the files say, and the rest unknown") {
  FakeHost host;
  become_h200(host);
  host.programs["/bin/tensordoctor"] = {.end = CommandOutcome::End::timed_out};
  const Snapshot snapshot = host.observe({probe_nvidia, probe_amd});
  CHECK(snapshot.value("driver.status") == "timeout");
  CHECK(snapshot.value("driver.version") == "580.178.04");
  CHECK(snapshot.value("gpu.name") == "NVIDIA H200");
  CHECK(snapshot.fact("gpu.compute_capability").reason == "the NVIDIA driver did not answer in 5 s");
}

TEST_CASE("the states of the driver are kept apart") {
  FakeHost host;
  become_h200(host);
  const auto status = [&](const std::string& answers) {
    host.programs["/bin/tensordoctor"] = {.output = "cuda.path=\n" + answers + "done=1\n"};
    return host.observe({probe_nvidia}).value("driver.status");
  };
  CHECK(status("nvml.code=18\n") == "mismatch");
  CHECK(status("nvml.code=17\n") == "blocked");
  CHECK(status("nvml.code=15\n") == "gpu-lost");
  CHECK(status("") == "no-library");
  std::erase_if(host.files, [](const auto& file) {
    return file.first.starts_with("/proc") || file.first.starts_with("/sys/module");
  });
  CHECK(status("nvml.code=9\n") == "no-driver");
  host.files.clear();
  CHECK(status("") == "no-hardware");
  CHECK(host.observe({probe_nvidia}).fact("driver.version").is_absent());
}

TEST_CASE("a container that was given no GPU has none, and no driver, whatever the host's files show") {
  FakeHost host;
  become_h200(host);
  host.files.erase("/dev/nvidiactl");
  host.programs["/bin/tensordoctor"] = {.output = "cuda.path=\ndone=1\n"};
  const Snapshot snapshot = host.observe({probe_nvidia});
  CHECK(snapshot.value("gpu.count") == "0");
  CHECK(snapshot.fact("driver.version").is_absent());
}

TEST_CASE("the forward-compatibility library is the driver that counts") {
  FakeHost host;
  become_h200(host);
  host.files["/proc/driver/nvidia/version"] =
      "NVRM version: NVIDIA UNIX x86_64 Kernel Module  535.104.05  Sat Aug 19 2023\nGCC version:  gcc "
      "version 11.4.0";
  host.programs["/bin/tensordoctor"] = {
      .output = replace_all(h200_answers, "driver=580.178.04", "driver=535.104.05")};
  const Snapshot snapshot = host.observe({probe_nvidia});
  CHECK(snapshot.value("driver.module") == "535.104.05");
  CHECK(snapshot.value("driver.version") == "580.178.04");
}

TEST_CASE("CUDA_VISIBLE_DEVICES is read as CUDA reads it") {
  CHECK(count_visible_gpus("", 4) == 0U);
  CHECK(count_visible_gpus("-1", 4) == 0U);
  CHECK(count_visible_gpus("0, 2,x,1", 4) == 2U);
  CHECK(count_visible_gpus("1,1", 4) == 0U);
  CHECK(count_visible_gpus("1gpu2", 4) == 1U);
  CHECK(count_visible_gpus("1", 1) == 0U);
  CHECK_FALSE(count_visible_gpus("GPU-8932f937", 4));
}

TEST_CASE("AMD GPUs and ROCm are read from the kernel's topology") {
  FakeHost host;
  const std::string nodes = "/sys/class/kfd/kfd/topology/nodes/";
  host.files = {{nodes + "0/properties", "simd_count 0\ngfx_target_version 0\n"},
                {nodes + "1/properties", "simd_count 440\ngfx_target_version 90010\n"},
                {nodes + "1/mem_banks/0/properties", "heap_type 1\nsize_in_bytes 68702699520\n"},
                {nodes + "2/properties", "gfx_target_version 110501\n"},
                {"/opt/rocm/.info/version", "6.2.0-66\n"}};
  host.programs["/bin/tensordoctor"] = {.output = "cuda.path=\ndone=1\n"};
  const Snapshot snapshot = host.observe({probe_nvidia, probe_amd});
  CHECK(snapshot.value("gpu.gfx") == "gfx90a, gfx1151");
  CHECK(snapshot.value("gpu.count") == "2");
  CHECK(snapshot.fact("gpu.memory").values == Strings{"65520", ""});
  CHECK(snapshot.fact("gpu.compute_capability").is_absent());
  CHECK(snapshot.value("rocm.version") == "6.2.0");
}

TEST_CASE("toolkits, cuDNN and NCCL are read from their files") {
  FakeHost host;
  host.variables["CUDA_HOME"] = "/opt/cuda-10.2";
  host.files = {
      {"/opt/cuda-10.2/version.txt", "CUDA Version 10.2.89\n"},
      {"/usr/local/cuda-12.4/include/cuda_runtime_api.h", "#define CUDART_VERSION  12040\n"},
      {"/usr/include/nccl.h", "#define NCCL_MAJOR 2\n#define NCCL_MINOR 21\n#define NCCL_PATCH 5\n"},
      {"/usr/lib/x86_64-linux-gnu/libcudnn.so.9.14.0", ""}};
  host.links["/usr/lib/x86_64-linux-gnu/libcudnn.so.9"] = "libcudnn.so.9.14.0";
  const Snapshot snapshot = host.observe({probe_toolkits});
  CHECK(snapshot.value("cuda.version") == "10.2");
  CHECK(snapshot.value("cuda.toolkits") == "10.2 /opt/cuda-10.2, 12.4 /usr/local/cuda-12.4");
  CHECK(snapshot.value("cudnn.version") == "9.14.0");
  CHECK(snapshot.value("nccl.version") == "2.21.5");
}

TEST_CASE("musl, WSL, containers and memory are recognised") {
  FakeHost host;
  host.system_info = {"linux", "5.15.153.1-microsoft-standard-WSL2", "aarch64", ""};
  host.files = {
      {"/lib/ld-musl-aarch64.so.1", ""}, {"/.dockerenv", ""}, {"/proc/meminfo", "MemTotal:  2097152 kB\n"}};
  host.cpu_info = {.architecture = "aarch64", .features = Strings{"fp", "asimd"}};
  const Snapshot snapshot = host.observe({probe_os, probe_cpu});
  CHECK(snapshot.value("os.libc") == "musl");
  CHECK(snapshot.fact("glibc.version").is_absent());
  CHECK(snapshot.value("os.wsl") == "2");
  CHECK(snapshot.value("os.container") == "docker");
  CHECK(snapshot.value("os.memory") == "2048");
  CHECK(snapshot.value("os.shm") == "64");
  CHECK(snapshot.value("cpu.features") == "fp, neon");
  CHECK(snapshot.fact("os.distribution").reason == "/usr/lib/os-release: No such file or directory");
}

TEST_CASE("a probe that throws or never returns loses nothing else") {
  static std::promise<void> release;
  static std::promise<void> released;
  const auto host = std::make_shared<FakeHost>();
  const auto throws = [](const Host&, const ProbeOptions&, Snapshot&) {
    throw std::runtime_error("no luck");
  };
  const auto hangs = [](const Host&, const ProbeOptions&, Snapshot&) {
    release.get_future().wait();
    released.set_value();
  };
  const Snapshot snapshot = RunningLane(host, {.total_deadline = std::chrono::seconds(2)},
                                        {{"first", throws}, {"OS", probe_os}, {"stuck", hangs}})
                                .finish(std::chrono::steady_clock::now() + std::chrono::seconds(2));
  release.set_value();
  released.get_future().wait();
  CHECK(snapshot.value("os.family") == "linux");
  CHECK(snapshot.problems_of(Problem::Kind::failure) ==
        Strings{"the first probe failed: no luck", "the stuck probe did not finish in 2 s"});
}

}  // namespace tensordoctor
