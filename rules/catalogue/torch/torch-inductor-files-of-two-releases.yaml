id: torch-inductor-files-of-two-releases
title: torch loads one of its compiler templates twice
severity: warning
needs_log: true
subjects: [torch]
log:
  - regex: 'AssertionError: duplicate (template name|extern kernel)'
symptom: "AssertionError: duplicate template name"
why: >-
  It imports every file in torch/_inductor/kernel, so those left by another release clash. An import that failed
  half-way and was retried does the same.
fix:
  - advice: Uninstall torch, delete site-packages/torch, install it again, and restart Python.
refs:
  - https://github.com/pytorch/pytorch/issues/186220
  - torch/_inductor/lowering.py and torch/_inductor/kernel in the torch 2.7.1 and 2.9.1 wheels
examples:
  - {expect: confirmed, given: {}, log: "AssertionError: duplicate template name"}
  - {expect: quiet, given: {}}
