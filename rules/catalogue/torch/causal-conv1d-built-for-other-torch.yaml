id: causal-conv1d-built-for-other-torch
title: causal-conv1d was built for another torch
severity: error
needs_log: true
subjects: [causal-conv1d, torch]
log:
  - regex: 'causal_conv1d_cuda\S*\.so: undefined symbol: _ZNK?(2at|3c10|5torch)'
symptom: "ImportError: /v/causal_conv1d_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c107WarningC1E"
why: >-
  Its kernels fit the torch that its build saw. An isolated build sees another one than yours, and pip's cache keeps the
  result.
fix:
  - advice: Uninstall causal-conv1d, then install it with --no-build-isolation --no-cache-dir.
refs:
  - https://github.com/Dao-AILab/causal-conv1d/blob/main/setup.py
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: /v/causal_conv1d_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c107WarningC1E"
  - {expect: quiet, given: {}}
