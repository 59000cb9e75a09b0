id: cuda-finds-no-gpu
title: The code needs an NVIDIA GPU, but CUDA finds none
severity: error
needs_log: true
subjects: [driver, gpu, torch]
when:
  - not:
      - gpu.visible ==0
      - gpu.count >=1
      - driver.status is ok
log:
  # Anywhere but after "CUDA initialization: ", which is only a warning.
  - regex: '(^|[^n]: |[^:] |[^ ])Found no NVIDIA driver on your system'
  - "RuntimeError: No CUDA GPUs are available"
  - "RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu"
symptom: "RuntimeError: Found no NVIDIA driver on your system."
why: >-
  This torch is a CUDA build. The machine has no NVIDIA GPU or no driver, or the container, job or notebook was started
  without one.
fix:
  - advice: >-
      Make nvidia-smi work in the same place: install the driver, start the container with --gpus all, or choose a GPU
      runtime. Check that CUDA_VISIBLE_DEVICES names a GPU that exists.
  - advice: >-
      With an AMD or Intel GPU, uninstall torch, torchvision and torchaudio, then install their ROCm or xpu builds.
      Without the uninstall, pip keeps the CUDA build.
  - advice: Without a GPU, make the code use the CPU.
reproduced: true
refs:
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/cuda/__init__.py
  - https://github.com/NVIDIA/cloud-native-docs/blob/main/container-toolkit/docker-specialized.md
  - https://github.com/Comfy-Org/ComfyUI/issues/5122
examples:
  - {expect: confirmed, given: {gpu.count: "0"}, log: "RuntimeError: Found no NVIDIA driver on your system."}
  - expect: quiet
    given: {gpu.visible: "0", gpu.count: "1", driver.status: ok}
    log: "RuntimeError: Found no NVIDIA driver on your system."
  - {expect: likely, given: {}, log: "RuntimeError: No CUDA GPUs are available"}
  - {expect: likely, given: {}, log: "RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu"}
  - {expect: quiet, given: {}, log: "UserWarning: CUDA initialization: Found no NVIDIA driver on your system."}
  - {expect: likely, given: {}, log: "It stops with \"Found no NVIDIA driver on your system.\""}
