id: torch-load-lacks-weights-only
title: torch {torch} predates the argument weights_only
summary: This torch predates the argument weights_only
severity: error
needs_log: true
subjects: [torch]
when:
  - torch <1.13
log:
  - "'weights_only' is an invalid keyword argument for"
why: torch.load takes it from 1.13.
fix:
  - install: torch >=1.13
    advice: Upgrade torchvision and torchaudio with it.
  - advice: Install an older release of the last package in the traceback.
refs:
  - torch/serialization.py in the torch 1.12.1 and 1.13.0 wheels
examples:
  - {expect: confirmed, given: {torch: 1.12.1}, log: "'weights_only' is an invalid keyword argument for"}
  - {expect: quiet, given: {torch: 1.13.0}, log: "'weights_only' is an invalid keyword argument for"}
