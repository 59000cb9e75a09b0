format: 3
id: torch-cpu-build-on-gpu-machine
title: torch {torch} is a CPU build, so {gpu.name} sits unused
summary: torch is a CPU build, so the NVIDIA GPU sits unused
severity: warning
subjects: [torch, gpu]
when:
  - torch.build is cpu
  - any:
      - gpu.compute_capability
      - driver.version
  - not:
      - os.family is macos
symptom: torch.cuda.is_available() returns False
why: >-
  Plain `pip install torch` gives a CPU build on Windows, and long did on Arm. conda falls back to one when it cannot
  match the CUDA that was asked for.
fix:
  - build: torch
    advice: >-
      Uninstall torch, torchvision and torchaudio, then install their CUDA builds: 'tensordoctor plan torch' says how.
      Without the uninstall, pip keeps the CPU build.
refs:
  - https://github.com/pytorch/pytorch/issues/168065
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/cuda/__init__.py
examples:
  - {expect: predicted, given: {torch: 2.2.2, torch.build: cpu, driver.version: "551.86", os.family: windows}}
  - {expect: quiet, given: {torch: 2.2.2, torch.build: cpu, driver.version: absent, gpu.compute_capability: absent}}
  - {expect: quiet, given: {torch: 2.5.1, torch.build: cuda, driver.version: "551.86"}}
