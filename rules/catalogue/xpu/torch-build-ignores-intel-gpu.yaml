format: 3
id: torch-build-ignores-intel-gpu
title: torch {torch} is not an XPU build, so {gpu.name} sits unused
summary: torch is not an XPU build, so the Intel GPU sits unused
severity: note
subjects: [torch, gpu]
when:
  - gpu.vendor is intel
  - not:
      - gpu.vendor is nvidia|amd
  - torch.build is cpu|cuda
  - no intel-extension-for-pytorch
symptom: torch.xpu.is_available() returns False
why: Only the xpu builds, from torch 2.5, use Intel's GPUs.
fix:
  - build: torch
    advice: Uninstall torch, torchvision and torchaudio, then install them from https://download.pytorch.org/whl/xpu.
refs:
  - https://docs.pytorch.org/docs/2.16/notes/get_start_xpu.html
examples:
  - {expect: predicted, given: {gpu.vendor: intel, torch: 2.5.1, torch.build: cuda, intel-extension-for-pytorch: absent}}
  - {expect: quiet, given: {gpu.vendor: [nvidia, intel], torch: 2.5.1, torch.build: cuda}}
  - {expect: quiet, given: {gpu.vendor: intel, torch: 2.8.0, torch.build: xpu}}
