format: 3
id: torch-cuda-build-on-amd-gpu
title: torch {torch} is a CUDA build, so the AMD GPU sits unused
summary: torch is a CUDA build, so the AMD GPU sits unused
severity: warning
subjects: [torch, gpu]
when:
  - torch.build is cuda
  - gpu.vendor is amd
  - not:
      - gpu.vendor is nvidia
  - rocm.version
log:
  - regex: '(^|[^n]: |[^:] |[^ ])Found no NVIDIA driver on your system'
symptom: Found no NVIDIA driver on your system
why: On Linux, plain `pip install torch` gives the build for NVIDIA GPUs.
fix:
  - build: torch
    advice: >-
      Uninstall torch, torchvision and torchaudio, then install their ROCm builds: 'tensordoctor plan torch' says how.
      Without the uninstall, pip keeps the CUDA build.
refs:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/3rd-party/pytorch-install.rst
examples:
  - {expect: predicted, given: {torch: 2.5.1, torch.build: cuda, gpu.vendor: amd, rocm.version: 6.2.1}}
  - {expect: quiet, given: {torch: 2.5.1, torch.build: cuda, gpu.vendor: [amd, nvidia], rocm.version: 6.2.1}}
  - {expect: quiet, given: {torch: 2.5.1, torch.build: cuda, gpu.vendor: amd, rocm.version: absent}}
  - expect: confirmed
    given: {torch.build: cuda, gpu.vendor: amd, rocm.version: 6.2.1}
    log: "RuntimeError: Found no NVIDIA driver on your system."
