#include "rules/engine/builds/choice.hpp"
#include "rules/engine/inference/assumptions.hpp"
#include "support.hpp"

namespace tensordoctor {
namespace {

// "torch>=2.6,<2.15 cu126", or the refusal. The machine is as --assume takes it, with ";" between the facts.
std::string build_chosen_for(const std::string& wish, const std::string& machine) {
  Strings facts{"os.family=linux", "os.arch=x86_64", "python.version=3.12", "glibc.version=2.35"};
  for (const auto text : split(machine, ';')) facts.emplace_back(text);
  Snapshot snapshot;
  REQUIRE(assume_facts(snapshot, facts, shipped_catalogue()));
  const Requirement requirement = Requirement::parse(wish).value_or(Requirement{});
  const auto families = build_families(shipped_catalogue());
  const auto family =
      std::ranges::find_if(families, [&](const BuildFamily& each) { return each.goes_by(requirement.name); });
  REQUIRE(family != families.end());
  const BuildChoice choice = choose_build(
      *family, requirement, target_machine(Environment(snapshot, shipped_catalogue())), shipped_catalogue());
  const Build* build = choice.best();
  if (build == nullptr) return choice.refusal;
  Strings words{build->requirement() + build->releases.specifier_text(),
                build->label.empty() ? build->target() : "+" + build->label};
  words.insert(words.end(), build->also.begin(), build->also.end());
  return join(words, " ");
}

struct MachineCase {
  const char* machine;
  const char* expected;
  const char* source;
};

void check_machines(const std::string& wish, const std::vector<MachineCase>& cases) {
  for (const auto& [machine, expected, source] : cases) {
    INFO(wish << " on " << machine << ", by " << source);
    CHECK(build_chosen_for(wish, machine) == expected);
  }
}

// The sources. The tables' own files give their addresses.
constexpr const char* cu126_is_legacy =
    "pytorch#190385: only CUDA 12.6 has Maxwell to Volta, and 2.15 drops it";
constexpr const char* matrix_of_2_14 =
    "test-infra release/2.14: 12.6 is the only CUDA 12; NVIDIA: CUDA 13 needs driver 580";
constexpr const char* matrix_of_2_7 =
    "test-infra release/2.7: the last with CUDA 11.8; NVIDIA: CUDA 12 needs driver 525";
constexpr const char* blackwell_on_12_8 =
    "pytorch#175253 and #182849: 12.8 has 10.0 and 12.0, and ends with 2.11";
constexpr const char* wheel_of_2_16 =
    "torch 2.16.0: version.py, and the architectures in torch/cuda/__init__.py";
constexpr const char* uvs_rocm_list = "uv's LINUX_AMD_GPU_DRIVERS; test-infra release/2.14 has ROCm 7.2";
constexpr const char* wheel_names = "the file names of the wheels";
constexpr const char* jax_manual =
    "JAX's docs/installation.md: CUDA 13 needs 7.5 and driver 580, CUDA 12 needs 5.2 and 525";
constexpr const char* cudnn_floor = "torch/backends/cudnn in 2.16.0: cuDNN 9.11 needs 7.5";

}  // namespace

TEST_CASE("each machine gets the torch that its sources support") {
  check_machines(
      "torch",
      {
          {"gpu=Tesla K80;driver.version=470.256", "torch>=2.2,<2.8 +cu118",
           "builder's build_cuda.sh: 3.7 is in 11.8 alone"},
          {"gpu=GTX 980;driver.version=550", "torch>=2.6,<2.15 +cu126", cu126_is_legacy},
          {"gpu=GTX 1080;driver.version=470", "torch>=2.2,<2.8 +cu118", matrix_of_2_7},
          {"gpu=GTX 1080;driver.version=580", "torch>=2.6,<2.15 +cu126", cu126_is_legacy},
          {"gpu=Tesla P100;driver.version=535", "torch>=2.6,<2.15 +cu126", cu126_is_legacy},
          {"gpu=Tesla V100;driver.version=580", "torch>=2.6,<2.15 +cu126", cu126_is_legacy},
          {"gpu=Tesla T4;driver.version=470", "torch>=2.2,<2.8 +cu118", matrix_of_2_7},
          {"gpu=Tesla T4;driver.version=580", "torch>=2.15 CUDA 13.2", wheel_of_2_16},
          {"gpu=A100;driver.version=515", "torch>=2.2,<2.8 +cu118", matrix_of_2_7},
          {"gpu=A100;driver.version=535", "torch>=2.6,<2.15 +cu126", matrix_of_2_14},
          {"gpu=A100;driver.version=470;driver.cuda=12.4", "torch>=2.6,<2.15 +cu126",
           "NVIDIA's forward compatibility"},
          {"gpu=A100;driver.version=580;python.version=3.10", "torch>=2.11,<2.15 CUDA 13.0", wheel_names},
          {"gpu=A100;driver.version=580;glibc.version=2.17", "torch>=2.5,<2.7 CUDA 12.4", wheel_names},
          {"gpu=RTX 3090;driver.version=595", "torch>=2.15 CUDA 13.2", wheel_of_2_16},
          {"gpu=RTX 4090;driver.version=550", "torch>=2.6,<2.15 +cu126", matrix_of_2_14},
          {"gpu=RTX 4090;driver.version=581;os.family=windows", "torch>=2.15 +cu132",
           "pytorch#182849: Windows has x86's list"},
          {"gpu=H100;driver.version=525.60", "torch>=2.6,<2.15 +cu126", matrix_of_2_14},
          {"gpu=B200;driver.version=570", "torch>=2.7,!=2.8.*,!=2.9.*,!=2.10.*,<2.12 +cu128",
           blackwell_on_12_8},
          {"gpu=RTX 5090;driver.version=575", "torch>=2.7,!=2.8.*,!=2.9.*,!=2.10.*,<2.12 +cu128",
           blackwell_on_12_8},
          {"gpu=RTX 5090;driver.version=610", "torch>=2.15 CUDA 13.2", wheel_of_2_16},
          {"gpu=GTX 1080,RTX 3090;driver.version=580", "torch>=2.6,<2.15 +cu126", cu126_is_legacy},
          {"gpu=GTX 1080,RTX 5090;driver.version=580", "torch>=2.15 CUDA 13.2",
           "pytorch#175253: no build has both"},
          {"gpu=GH200;driver.version=550;os.arch=aarch64", "torch>=2.9,<2.15 +cu126",
           "pytorch#182849: ARM's 12.6 has 9.0"},
          {"gpu.compute_capability=12.1;driver.version=580;os.arch=aarch64", "torch>=2.15 CUDA 13.2",
           wheel_of_2_16},
          {"gpu.compute_capability=11.0;driver.cuda=13.0;os.arch=aarch64", "torch>=2.15 CUDA 13.2",
           "TensorRT#3720: Thor takes ARM's wheels"},
          {"gpu.compute_capability=8.7;driver.cuda=13.2;os.arch=aarch64", "torch>=2.15 CUDA 13.2",
           wheel_of_2_16},
          {"gpu.gfx=gfx942", "torch>=2.11,<2.15 +rocm7.2", uvs_rocm_list},
          {"gpu.gfx=gfx1100", "torch>=2.11,<2.15 +rocm7.2", uvs_rocm_list},
          {"gpu.gfx=gfx1201;python.version=3.9", "torch==2.8.* +rocm6.4", uvs_rocm_list},
          {"gpu.gfx=gfx803", "torch>=2.2 +cpu", uvs_rocm_list},
          {"gpu.gfx=gfx1100;os.family=windows", "torch>=2.2 the CPU", "uv: the ROCm builds are for Linux"},
          {"gpu.vendor=intel", "torch>=2.10 +xpu", "PyTorch's Getting Started on Intel GPU"},
          {"os.family=macos;os.arch=arm64", "torch>=2.2 Metal", wheel_names},
          {"gpu.count=0", "torch>=2.2 +cpu", "uv: the CPU's index where there is no GPU"},
      });
}

TEST_CASE("each machine gets the builds of the other packages that their sources support") {
  check_machines(
      "jax",
      {
          {"gpu=H100;driver.version=580", "jax[cuda13]>=0.7.2 CUDA 13", jax_manual},
          {"gpu=H100;driver.version=535", "jax[cuda12]>=0.6 CUDA 12", jax_manual},
          {"gpu=H100;driver.version=580;python.version=3.10", "jax[cuda12]==0.6.* CUDA 12", wheel_names},
          {"gpu=Tesla V100;driver.version=580", "jax[cuda12]>=0.4.30 CUDA 12 nvidia-cudnn-cu12<9.11",
           cudnn_floor},
          {"gpu.gfx=gfx942", "jax[rocm7-local]>=0.10 ROCm 7", "JAX's docs/installation.md"},
          {"gpu=RTX 4090;os.family=windows", "jax>=0.4.30 the CPU", "JAX's docs/installation.md"},
      });
  check_machines(
      "tensorflow",
      {
          {"gpu=A100;driver.version=535", "tensorflow[and-cuda]>=2.21 CUDA 12", "the wheels' build_info.py"},
          {"gpu=A100;driver.version=470;python.version=3.11", "tensorflow[and-cuda]==2.14.* CUDA 11.8",
           "the wheels' build_info.py"},
          {"gpu=GTX 1080;driver.version=535", "tensorflow[and-cuda]>=2.20 CUDA 12 nvidia-cudnn-cu12<9.11",
           cudnn_floor},
          {"os.family=macos;os.arch=arm64", "tensorflow>=2.16,<2.19 Metal tensorflow-metal",
           "tensorflow#84167"},
          {"os.family=macos;os.arch=arm64;python.version=3.13", "tensorflow>=2.20 the CPU", wheel_names},
      });
  check_machines("onnxruntime", {
                                    {"gpu=L4;driver.version=580", "onnxruntime-gpu[cuda,cudnn]>=1.27 CUDA 13",
                                     "onnxruntime#29032"},
                                    {"gpu=L4;driver.version=550",
                                     "onnxruntime-gpu[cuda,cudnn]>=1.21,<1.27 CUDA 12", "the wheels' extras"},
                                });
  check_machines("cupy", {{"gpu=Tesla V100;driver.version=580", "cupy-cuda12x[ctk]>=14 CUDA 12",
                           "CuPy's install.rst; CUDA 13 starts at 7.5"}});
  check_machines("vllm", {{"gpu=A100;driver.version=535", "vllm>=0.10.2,<0.20 CUDA 12",
                           "vllm/envs.py: 0.20 is for CUDA 13"}});
  check_machines("xformers", {{"gpu=Tesla V100;driver.version=535", "xformers>=0.0.23,<0.0.31 CUDA 12",
                               "the wheels' cpp_lib.json"}});
  check_machines("bitsandbytes", {{"gpu.gfx=gfx942", "bitsandbytes>=0.50 ROCm", "its installation.mdx"}});
}

TEST_CASE("where no build fits, the constraint is named") {
  CHECK(build_chosen_for("torch==2.16.0", "gpu=GTX 1080;driver.version=580") ==
        "No build of torch==2.16.0 has kernels for GTX 1080 (compute capability 6.1), which was dropped in "
        "2.15. "
        "The releases that fit are torch>=2.2,<2.15.");
  CHECK(
      build_chosen_for("torch==2.5.1", "gpu=RTX 5090;driver.version=580") ==
      "No build of torch==2.5.1 has kernels for RTX 5090 (compute capability 12.0), which is newer than it. "
      "The releases that fit are torch>=2.7.");
  CHECK(build_chosen_for("jax[cuda13]", "driver.version=535") ==
        "The NVIDIA driver 535 is too old: jax[cuda13] needs CUDA 13, and so driver 580 or newer.");
  CHECK(build_chosen_for("torch==2.1.2", "gpu.count=0") ==
        "torch==2.1.2 has no wheel for Python 3.12. The releases that fit are torch>=2.2.");
  CHECK(build_chosen_for("torch>=2.8", "gpu.count=0;glibc.version=2.17")
            .starts_with("torch>=2.8 has no wheel for glibc 2.17."));
  CHECK(build_chosen_for("flash-attn", "gpu=Tesla T4") ==
        "No build of flash-attn has kernels for Tesla T4 (compute capability 7.5).");
  CHECK(build_chosen_for("torch", "gpu.compute_capability=8.7;driver.cuda=12.6;os.arch=aarch64")
            .ends_with("/jp6/cu126"));
}

TEST_CASE("a build that is asked for by name is not exchanged") {
  CHECK(build_chosen_for("torch==2.5.1+cu118", "gpu=A100;driver.version=580") == "torch==2.5.1 +cu118");
  CHECK(build_chosen_for("torch==2.5.1+cpu", "gpu=A100;driver.version=580") == "torch==2.5.1 +cpu");
  CHECK(build_chosen_for("jax[cuda12]", "gpu.count=0") == "jax[cuda12]>=0.6 CUDA 12");
  CHECK(build_chosen_for("cupy-cuda12x", "gpu=A100;driver.version=580") == "cupy-cuda12x[ctk]>=14 CUDA 12");
}

}  // namespace tensordoctor
