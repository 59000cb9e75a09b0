id: bitsandbytes-lacks-kernels-for-gpu
title: bitsandbytes {bitsandbytes} was not compiled for this GPU
severity: error
needs_log: true
subjects: [bitsandbytes, gpu]
log:
  - regex: 'Error (no kernel image is available for execution on the device|named symbol not found|invalid device function) at line \d+ in file \S*csrc[/\\]ops\.cu'
symptom: Error no kernel image is available for execution on the device at line 81 in file /src/csrc/ops.cu
why: Each of its libraries covers a range of generations, which depends on the release and on the CUDA of torch.
fix:
  - advice: >-
      For a new GPU, upgrade bitsandbytes and use a torch for CUDA 12.8 or later. For an old one, use a torch for CUDA
      12.6 or earlier.
refs:
  - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/0.48.1/csrc/ops.cuh
  - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/0.48.1/.github/scripts/build-cuda.sh
examples:
  - expect: confirmed
    given: {}
    log: "Error no kernel image is available for execution on the device at line 81 in file /src/csrc/ops.cu"
  - {expect: quiet, given: {}}
