id: gfx-override-does-not-fit
builtin: true
title: HSA_OVERRIDE_GFX_VERSION does not fit this GPU
severity: error
traits: [outranks-rules]
why: The variable makes ROCm run another chip's code. That works only within a generation, and only if the build has it.
wording:
  malformed: HSA_OVERRIDE_GFX_VERSION is not three numbers such as 11.0.0, so ROCm cannot use the GPU
  other_generation: HSA_OVERRIDE_GFX_VERSION passes off {gfx} as {target}, which is of another generation
  not_compiled: HSA_OVERRIDE_GFX_VERSION passes off {gfx} as {target}, for which torch has no code
refs:
  - https://github.com/ROCm/ROCR-Runtime/blob/c7785a6d/libhsakmt/src/topology.c
  - https://github.com/ROCm/rocm-systems/pull/5686
  - https://github.com/ROCm/rocm-systems/issues/3531
