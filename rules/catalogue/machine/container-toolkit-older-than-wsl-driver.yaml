id: container-toolkit-older-than-wsl-driver
title: The container lacks a library that the Windows driver needs
severity: error
needs_log: true
subjects: [driver, os]
log:
  - regex: '(Error|failure) 500: named symbol not found|failed to initialize CUDA: named symbol not found'
symptom: "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found"
why: Under WSL 2, drivers from 555 need libnvdxgdmal.so.1, which older container runtimes do not pass in.
fix:
  - advice: Update Docker Desktop to 4.31 or later, or nvidia-container-toolkit to 1.14.4 or later.
refs:
  - https://github.com/NVIDIA/nvidia-container-toolkit/issues/520
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 500: named symbol not found"
  - {expect: quiet, given: {}}
