id: torch-not-compiled-with-xpu
title: The code asks for an Intel GPU, but torch {torch} was built without XPU
summary: The code asks for an Intel GPU, but this torch was built without XPU
severity: error
needs_log: true
subjects: [torch]
log:
  - Torch not compiled with XPU enabled
  - regex: 'PyTorch is not linked with support for xpu devices'
why: XPU support is part of the torch build, and the default wheels leave it out.
fix:
  - advice: >-
      Uninstall torch, torchvision and torchaudio, then install their xpu builds. Without the uninstall, pip keeps the
      present build.
  - advice: Without an Intel GPU, make the code use another device.
refs:
  - torch/xpu/__init__.py in the torch 2.16.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "Torch not compiled with XPU enabled"}
  - {expect: confirmed, given: {}, log: "RuntimeError: PyTorch is not linked with support for xpu devices"}
  - {expect: quiet, given: {}}
