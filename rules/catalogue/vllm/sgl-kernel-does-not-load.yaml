id: sgl-kernel-does-not-load
title: The kernels of SGLang do not load
severity: error
needs_log: true
subjects: [sgl-kernel, sglang, torch]
log:
  - Could not load any common_ops library
why: They are built for one torch and one CUDA, and need libnuma. The lines after the error give the cause.
fix:
  - advice: Install SGLang in a new environment and let it choose torch. If libnuma.so.1 is named, install libnuma1.
refs:
  - sgl_kernel/load_utils.py in the sgl-kernel 0.3.17 wheel
examples:
  - {expect: confirmed, given: {}, log: "Could not load any common_ops library"}
  - {expect: quiet, given: {}}
