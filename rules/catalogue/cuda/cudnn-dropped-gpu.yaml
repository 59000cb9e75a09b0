format: 3
id: cudnn-dropped-gpu
title: The cuDNN that torch loads no longer supports this GPU
severity: error
needs_log: true
subjects: [torch, cudnn, gpu]
log:
  - regex: 'cuDNN version \d+ is not compatible with devices with SM < 7\.5'
symptom: "RuntimeError: cuDNN version 91900 is not compatible with devices with SM < 7.5."
why: Recent cuDNN needs Turing or later.
fix:
  - build: torch
    advice: Uninstall torch and the nvidia-cudnn packages, then install a build of torch for CUDA 12.6 or older.
refs:
  - torch/backends/cudnn/__init__.py in the torch 2.16.0 wheel
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: cuDNN version 91900 is not compatible with devices with SM < 7.5."
  - {expect: quiet, given: {}}
