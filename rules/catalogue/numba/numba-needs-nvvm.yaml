id: numba-needs-nvvm
title: numba cannot compile for the GPU without the NVVM library
severity: error
needs_log: true
subjects: [numba, cuda]
log:
  - libNVVM cannot be found
why: It comes with the CUDA toolkit, and not with the driver or with torch.
fix:
  - advice: Install the CUDA toolkit, and set CUDA_HOME to it.
refs:
  - numba/cuda/cudadrv/nvvm.py in the numba 0.60.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "libNVVM cannot be found"}
  - {expect: quiet, given: {}}
