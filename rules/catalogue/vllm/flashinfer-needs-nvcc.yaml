id: flashinfer-needs-nvcc
title: FlashInfer compiles its kernels when they are first used, and finds no CUDA toolkit
severity: error
needs_log: true
subjects: [flashinfer-python, cuda]
log:
  - Could not find nvcc and default cuda_home
why: The CUDA libraries that come with torch are not a toolkit.
fix:
  - advice: Install a toolkit of torch's CUDA and set CUDA_HOME. In Docker, use a devel image.
  - advice: Install flashinfer-jit-cache of the same version, which has the kernels already compiled.
refs:
  - flashinfer/jit/cpp_ext.py in the flashinfer-python 0.6.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "Could not find nvcc and default cuda_home"}
  - {expect: quiet, given: {}}
