format: 3
id: unsloth-finds-no-gpu
title: unsloth finds no GPU that torch can use
severity: error
needs_log: true
subjects: [unsloth, torch, gpu]
log:
  - "Unsloth: No NVIDIA GPU found?"
  - Unsloth cannot find any torch accelerator
  - Unsloth currently only works on NVIDIA
why: unsloth refuses to load without one. On a machine that has a GPU, the usual cause is a CPU build of torch.
fix:
  - build: torch
    advice: Install a CUDA build of torch, and check that torch.cuda.is_available() is true.
refs:
  - https://github.com/unslothai/unsloth/issues/3516
  - unsloth_zoo/device_type.py in the unsloth-zoo 2025.10.13 wheel
examples:
  - {expect: confirmed, given: {}, log: "Unsloth: No NVIDIA GPU found?"}
  - {expect: quiet, given: {}}
  - expect: confirmed
    given: {}
    log: "NotImplementedError: Unsloth cannot find any torch accelerator? You need a GPU."
  - expect: confirmed
    given: {}
    log: "NotImplementedError: Unsloth currently only works on NVIDIA GPUs and Intel GPUs."
