id: cublas-rejects-every-product
title: cuBLAS refuses a matrix product, which a second copy of it can cause
severity: warning
needs_log: true
subjects: [torch, cuda, env:LD_LIBRARY_PATH]
log:
  - regex: 'CUBLAS_STATUS_INVALID_VALUE when calling .?cublasGemm(StridedBatched)?Ex'
symptom: "RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasGemmEx( handle"
why: >-
  If even a small product in float16 fails, a system CUDA is being mixed with torch's own. It is common with torch 2.10
  for CUDA 12.8 on a machine that has 12.9.
fix:
  - unset: LD_LIBRARY_PATH
    advice: Or take only the system's CUDA folders out of it.
  - advice: Install the build of torch for the system's CUDA.
refs:
  - https://github.com/pytorch/pytorch/issues/174949
  - https://github.com/sgl-project/sglang-omni/issues/93
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasGemmEx( handle"
  - {expect: quiet, given: {}}
