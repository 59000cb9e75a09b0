id: ipex-built-for-other-torch
title: Intel's extension {intel-extension-for-pytorch} was built for another torch than {torch}
summary: Intel's extension was built for another release of torch
severity: warning
subjects: [intel-extension-for-pytorch, torch]
when:
  - intel-extension-for-pytorch >=1.13,<2.9
  - torch !={intel-extension-for-pytorch:minor}.*
log:
  - Extension for PyTorch* needs to work with PyTorch
why: Its import ends the process unless its major and minor version are those of torch.
fix:
  - install: torch =={intel-extension-for-pytorch:minor}.*
    advice: Change torchvision and torchaudio with it.
  - remove: intel-extension-for-pytorch
    advice: Only if nothing needs it.
refs:
  - intel_extension_for_pytorch/__init__.py in its 1.13.0, 2.1.0, 2.3.0 and 2.8.0 wheels
examples:
  - {expect: predicted, given: {intel-extension-for-pytorch: 2.3.0, torch: 2.4.0}}
  - {expect: likely, given: {}, log: "Extension for PyTorch* needs to work with PyTorch"}
  - {expect: quiet, given: {intel-extension-for-pytorch: 2.3.100, torch: 2.3.1}}
