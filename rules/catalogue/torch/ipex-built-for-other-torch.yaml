id: ipex-built-for-other-torch
title: Intel's extension was built for another release of torch
severity: error
needs_log: true
subjects: [intel-extension-for-pytorch, torch]
log:
  - Extension for PyTorch* needs to work with PyTorch
why: It exits at import unless its major and minor version are those of torch.
fix:
  - advice: Install the torch that the message names.
  - remove: intel-extension-for-pytorch
    advice: Only if nothing needs it.
refs:
  - intel_extension_for_pytorch/__init__.py in the intel-extension-for-pytorch 2.3.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "Extension for PyTorch* needs to work with PyTorch"}
  - {expect: quiet, given: {}}
