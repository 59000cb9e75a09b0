#pragma once

#include <algorithm>
#include <string>

#include "base/checked_name.hpp"
#include "base/text.hpp"
#include "facts/fact_definitions.hpp"

namespace tensordoctor {

constexpr bool is_defined_in(const auto& definitions, std::string_view name) {
  return std::any_of(definitions.begin(), definitions.end(),
                     [&](const FactDefinition& each) { return each.name == name; });
}

constexpr bool may_name_a_fact(std::string_view name) {
  const auto group = name.substr(0, name.find('.') + 1);
  if (group == "env." || group == "ext." || group == "conda.") return true;
  const bool is_of_machine =
      std::any_of(machine_facts.begin(), machine_facts.end(),
                  [&](const FactDefinition& each) { return each.name.starts_with(group); });
  return is_of_machine ? is_defined_in(machine_facts, name)
                       : is_defined_in(package_facts, name.substr(group.size()));
}

using FactName = CheckedName<may_name_a_fact>;

struct PackageFact {
  std::string_view member;

  constexpr explicit PackageFact(const char* name) : member(name) {
    if (!is_defined_in(package_facts, name)) this_name_is_not_declared();
  }

  // "torch.build".
  [[nodiscard]] std::string of(std::string_view package) const {
    return std::string(package).append(".").append(member);
  }
  // Whether `name` is this fact of some package.
  [[nodiscard]] bool matches(std::string_view name) const { return cut(name, ".").second == member; }
};

namespace fact {

inline constexpr FactName os_family = "os.family";
inline constexpr FactName os_distribution = "os.distribution";
inline constexpr FactName os_name = "os.name";
inline constexpr FactName os_version = "os.version";
inline constexpr FactName os_kernel = "os.kernel";
inline constexpr FactName os_arch = "os.arch";
inline constexpr FactName os_libc = "os.libc";
inline constexpr FactName os_container = "os.container";
inline constexpr FactName os_wsl = "os.wsl";
inline constexpr FactName os_memory = "os.memory";
inline constexpr FactName os_shm = "os.shm";
inline constexpr FactName os_vc_runtime = "os.vc_runtime";
inline constexpr FactName glibc_version = "glibc.version";
inline constexpr FactName compiler_gcc = "compiler.gcc";
inline constexpr FactName compiler_gxx = "compiler.gxx";
inline constexpr FactName compiler_clang = "compiler.clang";
inline constexpr FactName cpu_model = "cpu.model";
inline constexpr FactName cpu_arch = "cpu.arch";
inline constexpr FactName cpu_features = "cpu.features";
inline constexpr FactName cpu_level = "cpu.level";
inline constexpr FactName cpu_count = "cpu.count";
inline constexpr FactName python_status = "python.status";
inline constexpr FactName python_error = "python.error";
inline constexpr FactName python_version = "python.version";
inline constexpr FactName python_implementation = "python.implementation";
inline constexpr FactName python_abi = "python.abi";
inline constexpr FactName python_arch = "python.arch";
inline constexpr FactName python_extension_suffixes = "python.extension_suffixes";
inline constexpr FactName python_executable = "python.executable";
inline constexpr FactName python_command = "python.command";
inline constexpr FactName python_prefix = "python.prefix";
inline constexpr FactName python_environment = "python.environment";
inline constexpr FactName python_installer = "python.installer";
inline constexpr FactName python_externally_managed = "python.externally_managed";
inline constexpr FactName python_venv_home = "python.venv_home";
inline constexpr FactName python_venv_version = "python.venv_version";
inline constexpr FactName python_nearby_venv = "python.nearby_venv";
inline constexpr FactName python_uv_cache = "python.uv_cache";
inline constexpr FactName python_conda_tool = "python.conda_tool";
inline constexpr FactName python_ran = "python.ran";
inline constexpr FactName python_unstarted = "python.unstarted";
inline constexpr FactName python_log_prefix = "python.log_prefix";
inline constexpr FactName python_log_executable = "python.log_executable";
inline constexpr FactName python_path = "python.path";
inline constexpr FactName python_path_caveats = "python.path_caveats";
inline constexpr FactName python_builtin_modules = "python.builtin_modules";
inline constexpr FactName python_stdlib = "python.stdlib";
inline constexpr FactName python_site_folders = "python.site_folders";
inline constexpr FactName python_unlisted_modules = "python.unlisted_modules";
inline constexpr FactName python_user_site = "python.user_site";
inline constexpr FactName gpu_count = "gpu.count";
inline constexpr FactName gpu_visible = "gpu.visible";
inline constexpr FactName gpu_vendor = "gpu.vendor";
inline constexpr FactName gpu_name = "gpu.name";
inline constexpr FactName gpu_compute_capability = "gpu.compute_capability";
inline constexpr FactName gpu_mig = "gpu.mig";
inline constexpr FactName gpu_memory = "gpu.memory";
inline constexpr FactName gpu_gfx = "gpu.gfx";
inline constexpr FactName gpu_gfx_target = "gpu.gfx_target";
inline constexpr FactName gpu_peer_copy = "gpu.peer_copy";
inline constexpr FactName gpu_all_reduce = "gpu.all_reduce";
inline constexpr FactName driver_status = "driver.status";
inline constexpr FactName driver_code = "driver.code";
inline constexpr FactName driver_version = "driver.version";
inline constexpr FactName driver_module = "driver.module";
inline constexpr FactName driver_library = "driver.library";
inline constexpr FactName driver_library_path = "driver.library_path";
inline constexpr FactName driver_library_fit = "driver.library_fit";
inline constexpr FactName driver_stub = "driver.stub";
inline constexpr FactName driver_cuda = "driver.cuda";
inline constexpr FactName driver_newest_cuda = "driver.newest_cuda";
inline constexpr FactName driver_l4t = "driver.l4t";
inline constexpr FactName driver_amd_status = "driver.amd_status";
inline constexpr FactName driver_intel_status = "driver.intel_status";
inline constexpr FactName cuda_works = "cuda.works";
inline constexpr FactName cuda_version = "cuda.version";
inline constexpr FactName cuda_home = "cuda.home";
inline constexpr FactName cuda_toolkits = "cuda.toolkits";
inline constexpr FactName cuda_wheels = "cuda.wheels";
inline constexpr FactName cuda_wheel = "cuda.wheel";
inline constexpr FactName cudnn_version = "cudnn.version";
inline constexpr FactName cudnn_wheel = "cudnn.wheel";
inline constexpr FactName nccl_version = "nccl.version";
inline constexpr FactName nccl_wheel = "nccl.wheel";
inline constexpr FactName cuda_loaded = "cuda.loaded";
inline constexpr FactName cudnn_loaded = "cudnn.loaded";
inline constexpr FactName loader_status = "loader.status";
inline constexpr FactName rocm_version = "rocm.version";

inline constexpr PackageFact distribution{"distribution"};
inline constexpr PackageFact installer{"installer"};
inline constexpr PackageFact channel{"channel"};
inline constexpr PackageFact local{"local"};
inline constexpr PackageFact date{"date"};
inline constexpr PackageFact build{"build"};
inline constexpr PackageFact cuda{"cuda"};
inline constexpr PackageFact cudnn{"cudnn"};
inline constexpr PackageFact rocm{"rocm"};
inline constexpr PackageFact architectures{"architectures"};
inline constexpr PackageFact numpy_abi{"numpy_abi"};
inline constexpr PackageFact loads{"loads"};
inline constexpr PackageFact missing_gpu_libraries{"missing_gpu_libraries"};
inline constexpr PackageFact import_test{"import"};

inline std::string variable(std::string_view name) { return std::string("env.").append(name); }
inline std::string conda_package(std::string_view name) { return std::string("conda.").append(name); }

}  // namespace fact

}  // namespace tensordoctor
