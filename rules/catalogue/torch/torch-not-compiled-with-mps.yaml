id: torch-not-compiled-with-mps
title: The code asks for Apple's GPU, but torch {torch} was built without MPS
summary: The code asks for Apple's GPU, but this torch was built without MPS
severity: error
needs_log: true
subjects: [torch]
log:
  - PyTorch is not linked with support for mps devices
why: Only the macOS builds have MPS.
fix:
  - advice: >-
      On a Mac with Apple silicon, install torch into an arm64 Python. Elsewhere, make the code use "cuda" or "cpu", and
      load a checkpoint that was saved on a Mac with map_location.
refs:
  - by experiment, with torch 2.16.0 on Linux
examples:
  - {expect: confirmed, given: {}, log: "PyTorch is not linked with support for mps devices"}
  - {expect: quiet, given: {}}
