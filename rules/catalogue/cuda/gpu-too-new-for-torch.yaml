format: 3
id: gpu-too-new-for-torch
title: torch {torch} for CUDA {torch.cuda} has no kernels for {gpu.name}, which is too new
summary: This build of torch has no kernels for a GPU this new
severity: error
subjects: [torch, gpu]
lookup: {table: torch-gpu-range, key: torch.cuda}
when:
  - gpu.compute_capability >={row.beyond},<13
  - torch.channel is release|nightly
log:
  - regex: 'CUDA capability sm_(8\d|9\d|1\d\d) is not compatible with the current PyTorch installation'
  - no kernel image is available for execution on the device
symptom: "CUDA error: no kernel image is available for execution on the device"
why: >-
  A build runs only on the GPU generations that it was compiled for, whatever the driver's version.
  torch.cuda.is_available() is still true.
fix:
  - build: torch
    advice: >-
      Reinstall torch, with torchvision and torchaudio, for a newer CUDA, as 'tensordoctor plan torch' does.
      RTX 50 and B200 need torch 2.7 with CUDA 12.8 or later, H100 needs CUDA 11.8, and RTX 30, RTX 40 and A100 need
      CUDA 11.
refs:
  - https://github.com/pytorch/builder/blob/release/2.5/manywheel/build_cuda.sh
  - https://github.com/pytorch/pytorch/pull/175253
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/cuda/__init__.py
examples:
  - {expect: predicted, given: {torch: 2.6.0, torch.cuda: "12.6", gpu.compute_capability: "12.0"}}
  - {expect: predicted, given: {torch: 2.0.1, torch.cuda: "11.7", gpu.compute_capability: "9.0"}}
  - {expect: predicted, given: {torch: 1.12.1, torch.cuda: "10.2", gpu.compute_capability: "8.6"}}
  - {expect: quiet, given: {torch: 2.7.0, torch.cuda: "12.8", gpu.compute_capability: "12.0"}}
  - {expect: quiet, given: {torch: 2.0.1, torch.cuda: "11.8", gpu.compute_capability: "9.0"}}
  - {expect: quiet, given: {torch: 1.13.1, torch.cuda: "11.7", gpu.compute_capability: "8.9"}}
  - {expect: quiet, given: {torch: 2.11.0, torch.cuda: "13.0", gpu.compute_capability: "9.0"}}
  - {expect: quiet, given: {torch: 2.6.0, torch.cuda: "12.6", gpu.compute_capability: "12.0", torch.installer: conda}}
  - {expect: quiet, given: {torch: 2.6.0, torch.cuda: "12.6", gpu.compute_capability: absent}}
  - expect: likely
    given: {}
    log: with CUDA capability sm_120 is not compatible with the current PyTorch installation
  - {expect: likely, given: {}, log: "no kernel image is available for execution on the device"}
  - {expect: undecided, given: {torch: 9.0.0, torch.cuda: "14.0", gpu.compute_capability: "12.0"}}
