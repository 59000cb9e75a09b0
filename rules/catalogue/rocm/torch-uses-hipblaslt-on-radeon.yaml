id: torch-uses-hipblaslt-on-radeon
title: torch {torch} uses hipBLASLt on a GPU that it does not support
summary: torch uses hipBLASLt on a GPU that it does not support
severity: error
needs_log: true
subjects: [torch, gpu]
log:
  - Attempting to use hipBLASLt on a unsupported architecture
why: It is a regression in the ROCm builds of torch 2.5, and in nightlies of October 2024.
fix:
  - advice: Install a ROCm build of torch 2.6 or later.
refs:
  - https://github.com/pytorch/pytorch/issues/138067
  - https://github.com/ROCm/pytorch/pull/1855
examples:
  - {expect: confirmed, given: {}, log: "Attempting to use hipBLASLt on a unsupported architecture"}
  - {expect: quiet, given: {}}
