id: gpu-lacks-float8
title: The code multiplies in 8-bit floats, which this GPU cannot
severity: warning
needs_log: true
subjects: [gpu, torch]
log:
  - torch._scaled_mm is only supported on CUDA devices with compute capability
why: That needs an RTX 40, L4, H100 or MI300, or later.
fix:
  - advice: Turn off the fp8 mode, or use weights in float16 or bfloat16.
refs:
  - libtorch_cuda.so in the torch 2.16.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "torch._scaled_mm is only supported on CUDA devices with compute capability"}
  - {expect: quiet, given: {}}
