id: triton-finds-no-gpu
title: Triton was asked for a GPU, and torch sees none
severity: error
needs_log: true
subjects: [triton]
log:
  - regex: '\b0 active drivers \(\[\]\)'
why: >-
  Triton has a backend only while torch can use a GPU. Some packages set up their Triton kernels on import, and so fail
  on a login node or in an image build.
fix:
  - advice: >-
      On a GPU machine, find out why torch.cuda.is_available() is False. Elsewhere, upgrade the package in the
      traceback that calls Triton.
refs:
  - triton/runtime/driver.py and triton/backends in the triton 3.2.0 wheel
examples:
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "RuntimeError: 0 active drivers ([]). There should only be one."}
