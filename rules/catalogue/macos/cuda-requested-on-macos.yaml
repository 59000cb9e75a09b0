id: cuda-requested-on-macos
title: The code asks for CUDA, which no Mac build of torch has
severity: note
needs_log: true
subjects: [torch, os]
when:
  - os.family is macos
log:
  - regex: '(Error: |^\W*|[*`])Torch not compiled with CUDA enabled'
symptom: "AssertionError: Torch not compiled with CUDA enabled"
why: The code assumes an NVIDIA GPU, so no install can satisfy it.
fix:
  - advice: Make the code use the device "mps" or "cpu".
refs:
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/cuda/__init__.py
examples:
  - {expect: confirmed, given: {os.family: macos}, log: "AssertionError: Torch not compiled with CUDA enabled"}
  - {expect: quiet, given: {os.family: linux}, log: "AssertionError: Torch not compiled with CUDA enabled"}
