#pragma once

#include <array>
#include <string_view>

namespace tensordoctor {

enum class FactShape {
  single,
  list,     // asked with "has" and "lacks"
  per_gpu,  // one value for each GPU; a condition holds if it holds for any
};

struct FactDefinition {
  std::string_view name;
  std::string_view description;
  // For versions and numbers, how many parts make a value exact: Python "3.10" is a whole series.
  std::size_t parts = 0;
  FactShape shape = FactShape::single;
  std::string_view choices;  // the only values there are, with "|" between them
  std::string_view vendor;   // of a per-GPU fact that other vendors' GPUs do not have
};

// Our reading of a driver's state, now and in this process. The program that wrote a log may have met
// another.
inline constexpr auto inferred_states =
    std::to_array<std::string_view>({"driver.status", "driver.code", "driver.stub", "driver.library_fit",
                                     "driver.amd_status", "driver.intel_status"});

inline constexpr auto machine_facts = std::to_array<FactDefinition>({
    {"os.family", "The kind of operating system", 0, FactShape::single, "linux|windows|macos"},
    {"os.distribution", "The Linux distribution's id, such as ubuntu"},
    {"os.name", "The system as people name it, such as Ubuntu 22.04"},
    {"os.version", "The version of the distribution, Windows or macOS", 2},
    {"os.kernel", "The kernel release"},
    {"os.arch", "The system's architecture, such as x86_64 or aarch64"},
    {"os.libc", "The C library", 0, FactShape::single, "glibc|musl"},
    {"os.container", "The container runtime; absent when none is detected"},
    {"os.wsl", "The generation of WSL; absent elsewhere", 1},
    {"os.memory", "Physical memory in MiB", 1},
    {"os.shm", "The size of /dev/shm in MiB", 1},
    {"os.vc_runtime", "On Windows, the version of the msvcp140.dll that Python finds; its origin is the file",
     3},
    {"glibc.version", "The version of glibc", 2},
    {"compiler.gcc", "The version of gcc on PATH", 3},
    {"compiler.gxx", "The version of g++ on PATH", 3},
    {"compiler.clang", "The version of clang on PATH", 3},

    {"cpu.model", "The processor's name"},
    {"cpu.arch", "The processor's architecture, such as x86_64 or aarch64"},
    {"cpu.features", "Usable instruction sets, such as avx, avx2, fma, avx512f and neon", 0, FactShape::list},
    {"cpu.level", "The x86-64 level, 1 to 4", 1},
    {"cpu.count", "The number of logical processors", 1},

    {"python.status", "Whether the interpreter starts", 0, FactShape::single,
     "ok|missing|dead-venv|bad-home|failed|timeout"},
    {"python.error", "Why the interpreter did not start"},
    {"python.version", "The interpreter's version", 3},
    {"python.implementation", "The implementation, such as cpython or pypy"},
    {"python.abi", "The ABI tag, such as cp312 or cp314t"},
    {"python.arch", "The architecture that the interpreter was built for"},
    {"python.extension_suffixes", "File endings of the extension modules that it loads", 0, FactShape::list},
    {"python.executable", "The interpreter's path, with links unresolved"},
    {"python.command", "What to type to start it: a name on PATH, or its path"},
    {"python.prefix", "The environment's folder"},
    {"python.environment", "The kind of environment", 0, FactShape::single, "venv|conda|pyenv|system"},
    {"python.installer", "The tool that manages the environment", 0, FactShape::single, "pip|uv|conda"},
    {"python.externally_managed", "The marker file by which the system forbids pip to change it"},
    {"python.venv_home", "The folder of a venv's base interpreter"},
    {"python.venv_version", "The Python version that a venv was created with", 3},
    {"python.nearby_venv",
     "A venv in the working folder, or beside a given script, that is not the one checked"},
    {"python.uv_cache", "The cache in which uv made this environment, for a script or for --with"},
    {"python.conda_tool", "What changes this conda environment: conda, mamba, micromamba or pixi"},
    {"python.ran", "How the interpreter is known to be the one that ran the program", 0, FactShape::single,
     "command|caller"},
    {"python.unstarted", "A project's own venv that was read from its files, and not started"},
    {"python.log_prefix", "The environment that a log's frames are from, if it is not the one being checked"},
    {"python.log_executable", "That environment's interpreter; absent if it is not on this machine"},
    {"python.path", "The import path, without the script's own folder", 0, FactShape::list},
    {"python.path_caveats", "Start-up code that may change the import path, making it approximate", 0,
     FactShape::list},
    {"python.stdlib", "The standard library's part of the import path", 0, FactShape::list},
    {"python.builtin_modules", "The modules that are built or frozen into the interpreter", 0,
     FactShape::list},
    {"python.site_folders", "The site folders on the import path", 0, FactShape::list},
    {"python.unlisted_modules", "Names in site folders that no package's metadata claims", 0,
     FactShape::list},
    {"python.user_site", "The user's site folder, if it is on the import path"},

    {"gpu.count", "The number of NVIDIA, AMD, Intel and Apple GPUs", 1},
    {"gpu.visible", "The number of NVIDIA GPUs that CUDA_VISIBLE_DEVICES leaves", 1},
    {"gpu.vendor", "Who made the GPU", 0, FactShape::per_gpu, "nvidia|amd|intel|apple"},
    {"gpu.name", "The GPU's model", 0, FactShape::per_gpu},
    {"gpu.compute_capability", "An NVIDIA GPU's compute capability", 2, FactShape::per_gpu, "", "nvidia"},
    {"gpu.mig", "Whether an NVIDIA GPU is split by MIG; empty is MIG mode with no instance", 0,
     FactShape::per_gpu, "off|on|empty", "nvidia"},
    {"gpu.memory", "The GPU's memory in MiB", 1, FactShape::per_gpu},
    {"gpu.gfx", "An AMD GPU's architecture, such as gfx1100", 0, FactShape::per_gpu, "", "amd"},
    {"gpu.gfx_target",
     "The architecture that ROCm takes it for, after HSA_OVERRIDE_GFX_VERSION; invalid if that is malformed",
     0, FactShape::per_gpu, "", "amd"},
    {"gpu.peer_copy", "How a copy between the GPUs ended under --deep", 0, FactShape::single,
     "ok|wrong|failed|timeout"},
    {"gpu.all_reduce", "How an all-reduce over the GPUs ended under --deep", 0, FactShape::single,
     "ok|wrong|failed|timeout"},
    {"driver.status", "The state of the NVIDIA driver", 0, FactShape::single,
     "ok|no-hardware|no-driver|no-library|mismatch|blocked|gpu-lost|timeout|failed"},
    {"driver.code", "NVML's error code, where the status is failed", 1},
    {"driver.version", "The NVIDIA driver that CUDA programs get, forward-compatibility package included", 2},
    {"driver.module", "The version of the loaded NVIDIA kernel module", 2},
    {"driver.library", "The version of the libcuda.so.1 that loads", 2},
    {"driver.library_path", "The file that libcuda.so.1 resolves to"},
    {"driver.library_fit",
     "How that libcuda fits the loaded driver; refused is newer with a GeForce, and foreign is a Linux "
     "driver's under WSL",
     0, FactShape::single, "same|older|newer|refused|foreign"},
    {"driver.stub", "The libcuda.so.1 that loads, if it is the toolkit's stub"},
    {"driver.cuda", "The newest CUDA that the driver library knows; not an installed toolkit", 2},
    {"driver.newest_cuda", "The newest CUDA that the driver runs, by driver.cuda or else driver.version", 2},
    {"driver.l4t", "On a Jetson, the release of Jetson Linux (L4T), such as 36.4.3", 3},
    {"driver.amd_status", "Whether ROCm can open an AMD GPU's device files", 0, FactShape::single,
     "ok|no-device|blocked"},
    {"driver.intel_status", "Whether Level Zero can reach an Intel GPU", 0, FactShape::single,
     "ok|no-device|blocked|no-library"},
    {"cuda.works", "Set when a report shows that a framework could use CUDA", 0, FactShape::single, "yes"},
    {"cuda.version", "The CUDA toolkit that builds use: CUDA_HOME's, else nvcc's, else the default", 2},
    {"cuda.home", "That toolkit's folder"},
    {"cuda.toolkits", "Every toolkit found, as version and folder", 0, FactShape::list},
    {"cuda.wheels", "Installed NVIDIA library wheels, as name and version", 0, FactShape::list},
    {"cuda.wheel", "The version of the CUDA runtime wheel", 2},
    {"cudnn.version", "The cuDNN installed outside Python packages", 3},
    {"cudnn.wheel", "The version of the cuDNN wheel", 3},
    {"nccl.version", "The NCCL installed outside Python packages", 3},
    {"nccl.wheel", "The version of the NCCL wheel", 3},
    {"cuda.loaded", "The CUDA runtime that an import loads; its origin is the file", 2},
    {"cudnn.loaded", "The cuDNN that an import loads; its origin is the file", 3},
    {"loader.status", "Whether the dynamic loader was simulated", 0, FactShape::single, "analysed"},
    {"rocm.version", "The installed ROCm", 3},
});

// Facts that every package has, as PACKAGE.NAME.
inline constexpr auto package_facts = std::to_array<FactDefinition>({
    {"distribution", "The distribution that provides the package, such as tf-nightly"},
    {"installer", "The tool that installed it, such as pip, uv, conda or system"},
    {"channel",
     "Whose build it is, as far as its version and installer show; custom is a vendor's or from source", 0,
     FactShape::single, "release|nightly|conda|system|custom"},
    {"local", "The part of its version after the plus sign"},
    {"date", "A dated nightly's day, as YYYYMMDD", 1},
    {"build", "The accelerator that it was built for", 0, FactShape::single, "cpu|cuda|rocm|xpu|metal"},
    {"cuda", "The CUDA that it was built for", 2},
    {"cudnn", "The cuDNN that it was built for", 3},
    {"rocm", "The ROCm that it was built for", 2},
    {"architectures", "The GPU architectures compiled into it, such as sm_90 or gfx1100", 0, FactShape::list},
    {"numpy_abi", "The major version of NumPy that its extensions were built for; read only under NumPy 2",
     1},
    {"loads", "The shared libraries that importing it loads", 0, FactShape::list},
    {"missing_gpu_libraries", "The libraries that it opens to use a GPU, and will not find", 0,
     FactShape::list},
    {"import", "How its test ended under --deep", 0, FactShape::single, "ok|failed|crashed|timeout"},

});

}  // namespace tensordoctor
