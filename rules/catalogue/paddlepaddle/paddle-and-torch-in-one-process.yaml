id: paddle-and-torch-in-one-process
title: The GPU builds of PaddlePaddle and torch cannot be imported together
severity: error
needs_log: true
subjects: [paddlepaddle-gpu, torch]
log:
  - regex: 'generic_type: type "_(gpu|Cuda)DeviceProperties" is already registered'
symptom: "ImportError: generic_type: type \"_gpuDeviceProperties\" is already registered!"
why: Both register the same CUDA type with pybind11.
fix:
  - advice: Use the CPU build of one of them, or run them in separate processes.
refs:
  - https://github.com/PaddlePaddle/Paddle/issues/56812
  - https://github.com/PaddlePaddle/PaddleOCR/issues/10558
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: generic_type: type \"_gpuDeviceProperties\" is already registered!"
  - {expect: quiet, given: {}}
