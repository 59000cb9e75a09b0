id: mps-lacks-float64
title: The code puts a float64 tensor on Apple's GPU, which has no such type
severity: note
needs_log: true
subjects: [torch]
log:
  - Cannot convert a MPS Tensor to float64 dtype
why: NumPy arrays are float64 by default, so tensors made from them are too.
fix:
  - advice: Convert it to float32 before it is moved to "mps".
refs:
  - torch/lib/libtorch_cpu.dylib in the torch 2.5.1 wheel
examples:
  - {expect: confirmed, given: {}, log: "Cannot convert a MPS Tensor to float64 dtype"}
  - {expect: quiet, given: {}}
