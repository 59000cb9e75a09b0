#pragma once

#include "tests/unit/fake_host.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

inline constexpr const char* h200_answers =
    "cuda.path=/usr/local/nvidia/lib64/libcuda.so.1\ncuda.code=0\ncuda.version=13000\nnvml.code=0\n"
    "nvml.driver=580.178.04\nnvml.count=1\ngpu.0.name=NVIDIA "
    "H200\ngpu.0.capability=9.0\ngpu.0.memory=143771\ndone=1\n";

inline void become_h200(FakeHost& host) {
  host.files = {{"/proc/driver/nvidia/version", test_data("h200/proc-driver-nvidia-version.txt")},
                {"/proc/driver/nvidia/gpus/0000:00:06.0/information",
                 test_data("h200/proc-driver-nvidia-gpu-information.txt")},
                {"/etc/os-release", test_data("h200/os-release.txt")},
                {"/proc/cpuinfo", test_data("h200/cpuinfo.txt")},
                {"/dev/nvidiactl", ""},
                {"/usr/local/nvidia/lib64/libcuda.so.580.178.04", ""},
                {"/usr/local/cuda/version.json", R"({"cuda": {"name": "CUDA SDK", "version": "13.0.2"}})"}};
  host.links["/usr/local/nvidia/lib64/libcuda.so.1"] = "libcuda.so.580.178.04";
  const std::string sysfs = test_data("h200/sysfs.txt");
  for (const auto line : split_lines(sysfs)) {
    if (line.starts_with("/sys"))
      host.files[std::string(line.substr(0, line.rfind(':')))] = line.substr(line.rfind(':') + 1);
  }
  const std::string variables = test_data("h200/variables.txt");
  for (const auto line : split_lines(variables))
    host.variables.emplace(cut(line, "=").first, cut(line, "=").second);
  host.programs["/bin/tensordoctor"] = {.output = h200_answers};
}

}  // namespace tensordoctor
