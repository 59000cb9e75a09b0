format: 2
id: triton-missing-for-torch-compile
title: torch.compile finds no working Triton
severity: error
needs_log: true
subjects: [torch, triton]
log:
  - Cannot find a working triton installation
why: It needs Triton for GPU code, and torch brings that only on Linux.
fix:
  - advice: On Linux, install torch again with its dependencies.
    when: [os.family is linux]
  - advice: On Windows, install the triton-windows release that matches torch.
    when: [os.family is windows]
refs:
  - torch/_inductor/exc.py in the torch 2.9.1 wheel
  - https://github.com/woct0rdho/triton-windows/blob/readme/README.md
examples:
  - {expect: quiet, given: {}}
  - {expect: confirmed, given: {}, log: "Cannot find a working triton installation"}
