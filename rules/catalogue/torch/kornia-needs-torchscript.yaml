id: kornia-needs-torchscript
title: kornia {kornia} uses TorchScript at import, which torch {torch} no longer has
summary: This kornia uses TorchScript at import, which torch 2.16 removed
severity: error
subjects: [kornia, torch]
when:
  - kornia >=0.2.1,<0.6|>=0.6.3,<0.6.11|==0.8.3
  - torch >=2.16
log:
  - module 'torch.jit' has no attribute 'script'
why: torch 2.16 removed torch.jit.script.
fix:
  - install: kornia >=0.6.11,!=0.8.3
  - install: torch <2.16
reproduced: true
refs:
  - The Python sources in the kornia wheels from 0.2.0 to 0.10.0
  - by experiment, with kornia 0.5.11, 0.6.2, 0.6.8, 0.6.11, 0.8.2, 0.8.3 and 0.9.0
examples:
  - {expect: predicted, given: {kornia: 0.6.8, torch: 2.16.0}}
  - {expect: predicted, given: {kornia: 0.8.3, torch: 2.16.0}}
  - {expect: likely, given: {}, log: "module 'torch.jit' has no attribute 'script'"}
  - {expect: quiet, given: {kornia: 0.6.11, torch: 2.16.0}}
  - {expect: quiet, given: {kornia: 0.9.0, torch: 2.16.0}}
  - {expect: quiet, given: {kornia: 0.6.8, torch: 2.15.0}}
