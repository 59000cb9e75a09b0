id: ctranslate2-cannot-load-cublas
title: CTranslate2 cannot find the cuBLAS that it was built for
severity: error
needs_log: true
subjects: [ctranslate2, cuda]
log:
  - regex: 'Library (libcublas\.so\.\d+|cublas64_\d+\.dll) is not found or cannot be loaded'
symptom: "RuntimeError: Library cublas64_12.dll is not found or cannot be loaded"
why: CTranslate2 4 needs CUDA 12, and 3 needs CUDA 11. Its wheels bring no cuBLAS, and that of CUDA 13 cannot stand in.
fix:
  - advice: >-
      Install nvidia-cublas-cu12 (cu11 for a name with 11), and put its lib folder on LD_LIBRARY_PATH, or its bin folder
      on PATH on Windows.
  - advice: Pass device="cpu".
refs:
  - https://github.com/OpenNMT/CTranslate2/blob/master/src/cuda/cublas_stub.cc
  - https://github.com/OpenNMT/CTranslate2/blob/master/CHANGELOG.md
examples:
  - {expect: confirmed, given: {}, log: "RuntimeError: Library cublas64_12.dll is not found or cannot be loaded"}
  - {expect: quiet, given: {}}
