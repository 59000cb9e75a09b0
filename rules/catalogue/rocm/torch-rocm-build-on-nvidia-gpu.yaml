format: 3
id: torch-rocm-build-on-nvidia-gpu
title: torch {torch} is a ROCm build, so the NVIDIA GPU sits unused
summary: torch is a ROCm build, so the NVIDIA GPU sits unused
severity: warning
subjects: [torch, gpu]
when:
  - torch.build is rocm
  - gpu.vendor is nvidia
  - not:
      - gpu.vendor is amd
  - no rocm.version
symptom: No HIP GPUs are available
why: A ROCm build runs only on AMD GPUs.
fix:
  - build: torch
    advice: >-
      Uninstall torch, torchvision and torchaudio, then install their CUDA builds: 'tensordoctor plan torch' says how.
refs:
  - https://github.com/ROCm/rocm-install-on-linux/blob/develop/docs/install/3rd-party/pytorch-install.rst
examples:
  - {expect: predicted, given: {torch: 2.5.1, torch.build: rocm, gpu.vendor: nvidia, rocm.version: absent}}
  - {expect: quiet, given: {torch: 2.5.1, torch.build: rocm, gpu.vendor: [amd, nvidia]}}
