id: gfx-not-compiled
builtin: true
title: The installed torch has no code for this AMD GPU
severity: error
traits: [outranks-rules]
why: A ROCm build runs only on the gfx targets that it, and its rocBLAS, were compiled for.
wording:
  title: "{package} has no code for the AMD GPU {gfx}"
  expected_error: invalid device function
  other_build: Install a ROCm build of torch whose torch.cuda.get_arch_list() has {gfx}.
  set_override: >-
    Set HSA_OVERRIDE_GFX_VERSION={override} to run a related chip's code. AMD does not support that, and it can hang
    the GPU.
  hide_it: Another GPU here is supported. If torch picks this one, hide it with HIP_VISIBLE_DEVICES.
refs:
  - https://github.com/pytorch/pytorch/issues/179865
  - https://github.com/pytorch/pytorch/pull/179653
  - https://github.com/invoke-ai/InvokeAI/issues/3967
