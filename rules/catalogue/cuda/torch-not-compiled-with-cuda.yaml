format: 3
id: torch-not-compiled-with-cuda
title: The code asks for CUDA, but torch {torch} was built without it
summary: The code asks for CUDA, but this torch was built without it
severity: error
needs_log: true
subjects: [torch]
when:
  - not:
      - os.family is macos
log:
  - regex: '(Error: |^\W*|[*`])Torch not compiled with CUDA enabled'
  - regex: 'Cannot initialize CUDA without ATen_cuda library|PyTorch is not linked with support for cuda devices'
  - regex: 'Could not run ''aten::empty(_strided|\.memory_format)'' with arguments from the ''CUDA'' backend'
  - regex: 'module ''torch\._C'' has no attribute ''_cuda_(setDevice|getDeviceCount)'''
  - Tried to instantiate dummy base class
symptom: "AssertionError: Torch not compiled with CUDA enabled"
why: CUDA support is part of the torch build. Installing a toolkit or a driver does not add it.
fix:
  - build: torch
    advice: >-
      Uninstall torch, torchvision and torchaudio, then install their CUDA builds: 'tensordoctor plan torch' says how.
      Without the uninstall, pip keeps the CPU build.
  - advice: With an AMD GPU, install the ROCm builds in the same way. They answer to the device "cuda".
  - advice: Without a GPU, make the code use the device "cpu".
reproduced: true
refs:
  - https://github.com/pytorch/pytorch/issues/168065
  - https://github.com/pytorch/pytorch/blob/v2.16.0/torch/cuda/__init__.py
  - https://github.com/enesmsahin/simple-lama-inpainting/issues/10
  - torch/_utils.py in the torch 2.5.1 wheel
examples:
  - {expect: confirmed, given: {os.family: windows}, log: "AssertionError: Torch not compiled with CUDA enabled"}
  - {expect: quiet, given: {os.family: macos}, log: "AssertionError: Torch not compiled with CUDA enabled"}
  - {expect: likely, given: {}, log: "RuntimeError: PyTorch is not linked with support for cuda devices"}
  - expect: likely
    given: {}
    log: "NotImplementedError: Could not run 'aten::empty_strided' with arguments from the 'CUDA' backend."
  - {expect: likely, given: {}, log: "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"}
  - {expect: likely, given: {}, log: "Tried to instantiate dummy base class"}
