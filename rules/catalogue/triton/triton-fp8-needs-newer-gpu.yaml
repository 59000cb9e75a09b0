id: triton-fp8-needs-newer-gpu
title: Triton cannot compile 8-bit float kernels for this GPU
severity: error
needs_log: true
subjects: [triton, gpu]
log:
  - regex: 'type fp8e4nv not supported in this architecture'
symptom: ValueError("type fp8e4nv not supported in this architecture.")
why: "The type float8_e4m3fn needs compute capability 8.9: RTX 40, L4, H100 or later."
fix:
  - advice: Use weights in fp8_e5m2, fp16 or bf16, or run the model without torch.compile.
refs:
  - triton/language/core.py and triton/backends/nvidia/compiler.py in the triton 3.5.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "ValueError(\"type fp8e4nv not supported in this architecture.\")"}
  - {expect: quiet, given: {}}
