format: 3
id: rocm-build-lacks-gpu
title: This ROCm build has no kernels for this AMD GPU
severity: error
needs_log: true
subjects: [gpu, torch, "env:HSA_OVERRIDE_GFX_VERSION"]
log:
  - regex: '(HIP|ROCm) error: (invalid device function|no kernel image)'
  - hipErrorNoBinaryForGpu
  - regex: 'rocBLAS error: Cannot read \S*TensileLibrary'
symptom: "RuntimeError: HIP error: invalid device function"
why: ROCm builds cover a short list of gfx targets, which leaves out many Radeon cards and most integrated GPUs.
fix:
  - build: torch
    advice: Install a build for a newer ROCm whose torch.cuda.get_arch_list() has the target that rocminfo shows.
  - advice: >-
      Set HSA_OVERRIDE_GFX_VERSION to the nearest supported target: 10.3.0 for gfx103x, 11.0.0 for gfx11xx. Hide an
      integrated GPU with HIP_VISIBLE_DEVICES.
refs:
  - https://github.com/ROCm/legacy-rocm-build/issues/2536
  - https://github.com/ROCm/rocBLAS/issues/1339
  - https://github.com/ollama/ollama/blob/main/docs/gpu.mdx
examples:
  - {expect: confirmed, given: {}, log: "RuntimeError: HIP error: invalid device function"}
  - {expect: confirmed, given: {}, log: "hipErrorNoBinaryForGpu"}
  - {expect: confirmed, given: {}, log: "rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat"}
  - {expect: quiet, given: {}}
