# The builds that `plan` chooses from. Of the rows that fit one release, the first wins.
#   for            cuda, rocm, xpu, metal or cpu; `toolkit` is the version of CUDA or ROCm
#   label          the part after the plus sign, and the folder on the project's own index; none on the default index
#   systems        any, if there are none
#   capabilities   of the NVIDIA GPUs that it runs on; `gfx` lists AMD's
#   install        what to ask for in place of the key; `also` is installed with it
#   brings         what it needs that only the project's own index has
#   from_source    it has no wheels, and is compiled against `also`
source:
  - https://github.com/pytorch/test-infra/blob/release/2.14/tools/scripts/generate_binary_build_matrix.py, and the
    same file on each branch from release/2.1
  - https://github.com/pytorch/builder/blob/release/2.5/manywheel/build_cuda.sh
  - https://github.com/pytorch/pytorch/pull/175253
  - https://github.com/pytorch/pytorch/pull/182849
  - https://github.com/pytorch/pytorch/issues/190385
  - https://github.com/astral-sh/uv/blob/26a9dd4b21/crates/uv-torch/src/backend.rs
  - https://github.com/invoke-ai/InvokeAI/pull/9297
  - https://docs.pytorch.org/docs/stable/notes/get_start_xpu.html
  - torch/version.py in the wheels from 1.13.1 to 2.16.0; torch/cuda and torch/backends/cudnn in that of 2.16.0
  - build_info.py and the metadata in the tensorflow wheels from 2.14.0 to 2.22.0
  - https://github.com/tensorflow/tensorflow/issues/99592
  - https://github.com/tensorflow/tensorflow/issues/84167
  - https://github.com/jax-ml/jax/blob/cec06d116c/docs/installation.md, its changelog, and the extras of the wheels
  - https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html, and the extras of the wheels
  - https://github.com/cupy/cupy/blob/6b6d9563c/docs/source/install.rst, and the extras of the wheels
  - https://docs.vllm.ai/en/v0.14.0/getting_started/installation/gpu/, and vllm/envs.py in the wheels
  - cpp_lib.json in the xformers wheels from 0.0.23 to 0.0.35; 0.0.36 is pure Python
  - https://github.com/Dao-AILab/flash-attention#installation-and-features
  - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/main/docs/source/installation.mdx
rows:
  # torch for NVIDIA on x86-64, from the default index
  - {key: torch, releases: ">=2.15", for: cuda, toolkit: "13.2", systems: [linux-x86_64], capabilities: ">=7.5,<13"}
  - {key: torch, releases: ">=2.11,<2.15", for: cuda, toolkit: "13.0", systems: [linux-x86_64],
     capabilities: ">=7.5,<13"}
  - {key: torch, releases: ">=2.8,<2.11", for: cuda, toolkit: "12.8", systems: [linux-x86_64],
     capabilities: ">=7,<13"}
  - {key: torch, releases: "==2.7.*", for: cuda, toolkit: "12.6", systems: [linux-x86_64], capabilities: ">=5,<10"}
  - {key: torch, releases: ">=2.5,<2.7", for: cuda, toolkit: "12.4", systems: [linux-x86_64], capabilities: ">=5,<10"}
  - {key: torch, releases: ">=2.1,<2.5", for: cuda, toolkit: "12.1", systems: [linux-x86_64], capabilities: ">=5,<10"}
  - {key: torch, releases: ">=1.13,<2.1", for: cuda, toolkit: "11.7", systems: [linux-x86_64],
     capabilities: ">=3.7,<9"}
  # From PyTorch's index
  - {key: torch, releases: ">=2.15", for: cuda, toolkit: "13.2", label: cu132,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=7.5,<13"}
  - {key: torch, releases: ">=2.9,<2.16", for: cuda, toolkit: "13.0", label: cu130,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=7.5,<13"}
  - {key: torch, releases: "==2.7.*|==2.11.*", for: cuda, toolkit: "12.8", label: cu128,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=7.5,<13"}
  - {key: torch, releases: ">=2.8,<2.11", for: cuda, toolkit: "12.8", label: cu128,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=7,<13"}
  - {key: torch, releases: ">=2.6,<2.15", for: cuda, toolkit: "12.6", label: cu126,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=5,<10"}
  - {key: torch, releases: ">=2.4,<2.7", for: cuda, toolkit: "12.4", label: cu124,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=5,<10"}
  - {key: torch, releases: ">=2.1,<2.6", for: cuda, toolkit: "12.1", label: cu121,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=5,<10"}
  - {key: torch, releases: ">=2.0,<2.8", for: cuda, toolkit: "11.8", label: cu118,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=3.7,<10"}
  - {key: torch, releases: ">=1.13,<2.1", for: cuda, toolkit: "11.7", label: cu117,
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=3.7,<9"}
  # For NVIDIA on ARM. Only from CUDA 13.2 does code for 8.0 run on Jetson's Orin, which is 8.7
  - {key: torch, releases: ">=2.15", for: cuda, toolkit: "13.2", systems: [linux-aarch64], capabilities: ">=8,<13"}
  - {key: torch, releases: ">=2.11,<2.15", for: cuda, toolkit: "13.0", systems: [linux-aarch64],
     capabilities: ">=8,<13,!=8.7"}
  - {key: torch, releases: ">=2.12,<2.16", for: cuda, toolkit: "13.2", label: cu132, systems: [linux-aarch64],
     capabilities: ">=8,<13"}
  - {key: torch, releases: ">=2.9,<2.16", for: cuda, toolkit: "13.0", label: cu130, systems: [linux-aarch64],
     capabilities: ">=8,<13,!=8.7"}
  - {key: torch, releases: ">=2.9,<2.12", for: cuda, toolkit: "12.8", label: cu128, systems: [linux-aarch64],
     capabilities: ">=8,<11,!=8.7|>=12,<13"}
  - {key: torch, releases: ">=2.9,<2.15", for: cuda, toolkit: "12.6", label: cu126, systems: [linux-aarch64],
     capabilities: ">=8,<10,!=8.7"}
  # For AMD
  - {key: torch, releases: ">=2.11,<2.15", for: rocm, toolkit: "7.2", label: rocm7.2, systems: [linux-x86_64],
     brings: [triton-rocm],
     gfx: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100, gfx1101, gfx1102, gfx1200, gfx1201, gfx950,
       gfx1150, gfx1151]}
  - {key: torch, releases: ">=2.10,<2.14", for: rocm, toolkit: "7.1", label: rocm7.1, systems: [linux-x86_64],
     brings: [triton-rocm],
     gfx: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100, gfx1101, gfx1102, gfx1200, gfx1201, gfx950]}
  - {key: torch, releases: ">=2.8,<2.10", for: rocm, toolkit: "6.4", label: rocm6.4, systems: [linux-x86_64],
     brings: [pytorch-triton-rocm],
     gfx: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100, gfx1101, gfx1102, gfx1200, gfx1201]}
  - {key: torch, releases: ">=2.7,<2.10", for: rocm, toolkit: "6.3", label: rocm6.3, systems: [linux-x86_64],
     brings: [pytorch-triton-rocm],
     gfx: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100, gfx1101, gfx1102, gfx1200, gfx1201]}
  - {key: torch, releases: ">=2.6,<2.8", for: rocm, toolkit: "6.2.4", label: rocm6.2.4, systems: [linux-x86_64],
     brings: [pytorch-triton-rocm],
     gfx: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100, gfx1101, gfx1102, gfx1200, gfx1201]}
  - {key: torch, releases: ">=2.4,<2.7", for: rocm, toolkit: "6.1", label: rocm6.1, systems: [linux-x86_64],
     brings: [pytorch-triton-rocm], gfx: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100, gfx1101]}
  - {key: torch, releases: ">=2.3,<2.5", for: rocm, toolkit: "6.0", label: rocm6.0, systems: [linux-x86_64],
     brings: [pytorch-triton-rocm], gfx: [gfx900, gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100]}
  # For Intel, Apple and no GPU. The CUDA build runs without one too, but is gigabytes larger
  - {key: torch, releases: ">=2.10", for: xpu, label: xpu, systems: [linux-x86_64, windows-x86_64],
     brings: [triton-xpu]}
  - {key: torch, releases: ">=2.7,<2.10", for: xpu, label: xpu, systems: [linux-x86_64, windows-x86_64],
     brings: [pytorch-triton-xpu]}
  - {key: torch, releases: ">=1.13", for: metal, systems: [macos-aarch64]}
  - {key: torch, releases: ">=1.13", for: cpu, label: cpu, systems: [linux-x86_64]}
  - {key: torch, releases: ">=2.11", for: cpu, label: cpu, systems: [linux-aarch64]}
  - {key: torch, releases: ">=1.13", for: cpu, systems: [linux-x86_64],
     note: "The default index's torch brings CUDA's libraries, and runs without a GPU too."}
  - {key: torch, releases: ">=1.13", for: cpu}

  # TensorFlow has PTX for later GPUs, which fails on 12.x before 2.21. cuDNN needs 7.5 from 9.11, and from 2.20
  # it is not pinned. The wheel of 2.22 names no architectures, so it is taken to be as 2.21
  - {key: tensorflow, releases: ">=2.21", for: cuda, toolkit: "12", systems: [linux-x86_64], capabilities: ">=7.5",
     install: "tensorflow[and-cuda]"}
  - {key: tensorflow, releases: "==2.20.*", for: cuda, toolkit: "12", systems: [linux-x86_64],
     capabilities: ">=7.5,<12", install: "tensorflow[and-cuda]"}
  - {key: tensorflow, releases: ">=2.20", for: cuda, toolkit: "12", systems: [linux-x86_64], capabilities: ">=6,<12",
     install: "tensorflow[and-cuda]", also: ["nvidia-cudnn-cu12<9.11"]}
  - {key: tensorflow, releases: ">=2.17,<2.20", for: cuda, toolkit: "12", systems: [linux-x86_64],
     capabilities: ">=6,<12", install: "tensorflow[and-cuda]"}
  - {key: tensorflow, releases: ">=2.15,<2.17", for: cuda, toolkit: "12", systems: [linux-x86_64],
     capabilities: ">=5,<12", install: "tensorflow[and-cuda]"}
  - {key: tensorflow, releases: "==2.14.*", for: cuda, toolkit: "11.8", systems: [linux-x86_64],
     capabilities: ">=3.5,<10", install: "tensorflow[and-cuda]"}
  - {key: tensorflow, releases: ">=2.14,<2.19", for: metal, systems: [macos-aarch64], also: [tensorflow-metal]}
  - {key: tensorflow, releases: ">=2.14", for: cpu}

  - {key: jax, releases: ">=0.7.2", for: cuda, toolkit: "13", systems: [linux-x86_64, linux-aarch64],
     capabilities: ">=7.5", install: "jax[cuda13]"}
  - {key: jax, releases: ">=0.6", for: cuda, toolkit: "12", systems: [linux-x86_64, linux-aarch64],
     capabilities: ">=7.5,!=8.7", install: "jax[cuda12]"}
  - {key: jax, releases: ">=0.4.30,<0.6", for: cuda, toolkit: "12", systems: [linux-x86_64, linux-aarch64],
     capabilities: ">=7.5,<10,!=8.7", install: "jax[cuda12]"}
  - {key: jax, releases: ">=0.4.30", for: cuda, toolkit: "12", systems: [linux-x86_64], capabilities: ">=5.2,<10",
     install: "jax[cuda12]", also: ["nvidia-cudnn-cu12<9.11"]}
  - {key: jax, releases: ">=0.10", for: rocm, toolkit: "7", systems: [linux-x86_64], install: "jax[rocm7-local]",
     gfx: [gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1101, gfx1102, gfx1150, gfx1151, gfx1200, gfx1201],
     note: "JAX's plugin needs ROCm 7 installed on the system."}
  - {key: jax, releases: ">=0.4.30", for: cpu}

  # For these two, the GPUs are those that the CUDA and cuDNN of their wheels support
  - {key: onnxruntime, releases: ">=1.27", for: cuda, toolkit: "13", systems: [linux-x86_64, windows-x86_64],
     capabilities: ">=7.5", install: "onnxruntime-gpu[cuda,cudnn]",
     note: "Call onnxruntime.preload_dlls(), or import torch, before making a session."}
  - {key: onnxruntime, releases: ">=1.21,<1.27", for: cuda, toolkit: "12", systems: [linux-x86_64, windows-x86_64],
     capabilities: ">=7.5", install: "onnxruntime-gpu[cuda,cudnn]",
     note: "Call onnxruntime.preload_dlls(), or import torch, before making a session."}
  - {key: onnxruntime, releases: ">=1.21,<1.27", for: cuda, toolkit: "12", systems: [linux-x86_64, windows-x86_64],
     capabilities: ">=5,<10", install: "onnxruntime-gpu[cuda,cudnn]", also: ["nvidia-cudnn-cu12<9.11"],
     note: "Call onnxruntime.preload_dlls(), or import torch, before making a session."}
  - {key: onnxruntime, releases: ">=1.19,<1.21", for: cuda, toolkit: "12", systems: [linux-x86_64, windows-x86_64],
     capabilities: ">=5,<10", install: "onnxruntime-gpu",
     note: "onnxruntime-gpu needs CUDA 12 and cuDNN 9 installed on the system."}
  - {key: onnxruntime, releases: ">=1.15,<1.19", for: cuda, toolkit: "11.8", systems: [linux-x86_64, windows-x86_64],
     capabilities: ">=3.5,<10", install: "onnxruntime-gpu",
     note: "onnxruntime-gpu needs CUDA 11.8 and cuDNN 8 installed on the system."}
  - {key: onnxruntime, releases: ">=1.15", for: cpu}
  - {key: cupy, releases: ">=14", for: cuda, toolkit: "13", systems: [linux-x86_64, windows-x86_64, linux-aarch64],
     capabilities: ">=7.5", install: "cupy-cuda13x[ctk]"}
  - {key: cupy, releases: ">=14", for: cuda, toolkit: "12", systems: [linux-x86_64, windows-x86_64, linux-aarch64],
     capabilities: ">=5", install: "cupy-cuda12x[ctk]"}
  - {key: cupy, releases: ">=12,<14", for: cuda, toolkit: "12",
     systems: [linux-x86_64, windows-x86_64, linux-aarch64], capabilities: ">=5", install: "cupy-cuda12x",
     note: "CuPy needs the CUDA 12 toolkit installed on the system."}
  - {key: cupy, releases: "==13.6.*", for: cuda, toolkit: "13",
     systems: [linux-x86_64, windows-x86_64, linux-aarch64], capabilities: ">=7.5", install: "cupy-cuda13x",
     note: "CuPy needs the CUDA 13 toolkit installed on the system."}
  - {key: cupy, releases: ">=12,<14", for: cuda, toolkit: "11",
     systems: [linux-x86_64, windows-x86_64, linux-aarch64], capabilities: ">=3.5,<10", install: "cupy-cuda11x",
     note: "CuPy needs the CUDA 11 toolkit installed on the system."}

  # The packages that are built on torch
  - {key: vllm, releases: ">=0.20", for: cuda, toolkit: "13", systems: [linux-x86_64, linux-aarch64],
     capabilities: ">=7.5"}
  - {key: vllm, releases: ">=0.10.2,<0.20", for: cuda, toolkit: "12", systems: [linux-x86_64, linux-aarch64],
     capabilities: ">=7"}
  - {key: vllm, releases: ">=0.4,<0.10.2", for: cuda, toolkit: "12", systems: [linux-x86_64], capabilities: ">=7"}
  - {key: xformers, releases: ">=0.0.36", for: cuda, systems: [linux-x86_64, windows-x86_64], capabilities: ">=7.5"}
  - {key: xformers, releases: "==0.0.33", for: cuda, toolkit: "13.0", systems: [linux-x86_64, windows-x86_64],
     capabilities: ">=7.5"}
  - {key: xformers, releases: ">=0.0.31,!=0.0.33,<0.0.36", for: cuda, toolkit: "12.8",
     systems: [linux-x86_64, windows-x86_64], capabilities: ">=7.5"}
  - {key: xformers, releases: ">=0.0.23,<0.0.31", for: cuda, toolkit: "12", systems: [linux-x86_64, windows-x86_64],
     capabilities: ">=6"}
  - {key: flash-attn, releases: ">=2", for: cuda, toolkit: "12", systems: [linux-x86_64], capabilities: ">=8",
     from_source: true, also: [torch, packaging, psutil, ninja, setuptools, wheel]}
  # It has a library for each CUDA, and takes the one that torch has
  - {key: bitsandbytes, releases: ">=0.50", for: cuda, systems: [linux-x86_64, windows-x86_64], capabilities: ">=6"}
  - {key: bitsandbytes, releases: ">=0.50", for: cuda, systems: [linux-aarch64], capabilities: ">=7.5,!=8.7"}
  - {key: bitsandbytes, releases: ">=0.50", for: rocm, systems: [linux-x86_64],
     gfx: [gfx90a, gfx942, gfx950, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx1200,
       gfx1201]}
  - {key: bitsandbytes, releases: ">=0.50", for: xpu, systems: [linux-x86_64, windows-x86_64]}
  - {key: bitsandbytes, releases: ">=0.50", for: cpu}
