id: mamba-built-for-other-torch
title: mamba-ssm was built for another torch
severity: error
needs_log: true
subjects: [mamba-ssm, torch]
log:
  - regex: 'selective_scan_cuda\S*\.so: undefined symbol: _ZNK?(2at|3c10|5torch)'
symptom: "ImportError: /v/selective_scan_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c107WarningC1E"
why: >-
  Its kernels fit the torch that its build saw. An isolated build sees another one than yours, and pip's cache keeps the
  result.
fix:
  - advice: Uninstall mamba-ssm, then install it with --no-build-isolation --no-cache-dir.
refs:
  - https://github.com/state-spaces/mamba/blob/main/setup.py
examples:
  - expect: confirmed
    given: {}
    log: "ImportError: /v/selective_scan_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c107WarningC1E"
  - {expect: quiet, given: {}}
