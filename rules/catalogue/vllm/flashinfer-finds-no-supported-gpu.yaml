id: flashinfer-finds-no-supported-gpu
title: FlashInfer finds no GPU that it can compile for
severity: error
needs_log: true
subjects: [flashinfer-python, gpu, cuda]
log:
  - FlashInfer requires GPUs with sm75 or higher
why: It needs Turing or later. It says the same if it could not work out the architecture of any GPU.
fix:
  - advice: With a newer GPU, point CUDA_HOME at a toolkit that knows it, or set FLASHINFER_CUDA_ARCH_LIST.
  - remove: flashinfer-python
    advice: Then choose another attention backend.
refs:
  - flashinfer/jit/core.py in the flashinfer-python 0.6.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "FlashInfer requires GPUs with sm75 or higher"}
  - {expect: quiet, given: {}}
