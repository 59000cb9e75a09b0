id: tensorflow-lacks-blackwell-kernels
title: TensorFlow {tensorflow} has no working kernels for GPUs of compute capability 12
severity: error
subjects: [tensorflow, gpu]
when:
  - tensorflow >=2.16,<2.21
  - gpu.compute_capability >=12,<13
  - os.family is linux
  - tensorflow.channel is release
  - not:
      - tensorflow.distribution is tensorflow-cpu
log:
  - TensorFlow was not built with CUDA kernel binaries compatible with compute capability 12.
  - regex: 'cuModuleLoadData\(&module, data\)'' failed with ''CUDA_ERROR_INVALID_PTX'
  - regex: '''(?:cuLaunchKernel\(.*\)|<redacted>)'' failed with ''CUDA_ERROR_INVALID_HANDLE'''
why: >-
  The wheels were built with a CUDA older than these GPUs, and compiling their PTX at run time fails for common
  operations.
fix:
  - advice: Use NVIDIA's TensorFlow container, or a TensorFlow built with CUDA 12.8 or later for this GPU.
refs:
  - https://github.com/tensorflow/tensorflow/issues/99592
  - https://github.com/tensorflow/tensorflow/issues/101746
  - https://github.com/tensorflow/tensorflow/issues/89272
examples:
  - {expect: predicted, given: {tensorflow: 2.20.0, gpu.compute_capability: 12.0, os.family: linux}}
  - {expect: quiet, given: {tensorflow: 2.20.0, gpu.compute_capability: 8.9, os.family: linux}}
  - {expect: quiet, given: {tensorflow: 2.22.0, gpu.compute_capability: 12.0, os.family: linux}}
  - expect: likely
    given: {}
    log: "TensorFlow was not built with CUDA kernel binaries compatible with compute capability 12."
  - {expect: likely, given: {}, log: "'cuModuleLoadData(&module, data)' failed with 'CUDA_ERROR_INVALID_PTX'"}
  - expect: likely
    given: {}
    log: "InternalError: 'cuLaunchKernel(function, gridX)' failed with 'CUDA_ERROR_INVALID_HANDLE'"
