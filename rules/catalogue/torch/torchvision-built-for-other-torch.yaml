id: torchvision-built-for-other-torch
title: torchvision {torchvision} was built for torch {row.torch}, but torch is {torch}
summary: torchvision was built for another release of torch
severity: error
subjects: [torchvision, torch]
lookup:
  - {table: torchvision-torch, key: torchvision}
  - {table: torch-torchvision, key: torch}
when:
  # From 0.29 one build serves several releases of torch, and its metadata says which.
  # Before 0.17 the import works, which has a rule of its own.
  - torchvision >=0.17,<0.29
  - torch !={row.torch}.*
  # Vendors, nightlies and conda-forge rebuild torchvision against a torch of their own choosing.
  - torchvision.channel is release|conda
  - torch.channel is release|conda
  - any:
      - torchvision.channel is release
      - torch.channel is release
log:
  - operator torchvision::nms does not exist
  - Couldn't load custom C++ ops
  - No such operator torchvision::nms
  - regex: 'partially initialized module ''torchvision'' .*has no attribute ''extension'''
  - regex: 'torchvision/\S+\.so: undefined symbol'
  - regex: 'Unsloth: torch==\S+ requires torchvision'
symptom: "RuntimeError: operator torchvision::nms does not exist"
why: >-
  Each torchvision release is compiled against one torch release. Beside another it imports only if its binary happens
  to load.
fix:
  - install: torchvision {row.torchvision}
  - install: torch =={row.torch}.*
reproduced: true
refs:
  - https://github.com/pytorch/vision#installation
  - torchvision/_meta_registrations.py in the torchvision 0.16.2 and 0.17.0 wheels
  - unsloth/import_fixes.py in the unsloth 2025.12.5 wheel
examples:
  - {expect: predicted, given: {torchvision: 0.18.1, torch: 2.4.0+cu121}}
  - {expect: predicted, given: {torchvision: 0.28.0, torch: 2.16.0}}
  - {expect: quiet, given: {torchvision: 0.19.1, torch: 2.4.0+cu121}}
  - {expect: quiet, given: {torchvision: 0.29.0, torch: 2.16.0}}
  - {expect: quiet, given: {torchvision: 0.18.0a0+1a2b3c4, torch: 2.4.0a0+f70bd71.nv24.6}}
  - {expect: quiet, given: {torchvision: absent}}
  - {expect: likely, given: {}, log: "RuntimeError: operator torchvision::nms does not exist"}
  - {expect: likely, given: {}, log: "RuntimeError: Couldn't load custom C++ ops. This can happen"}
  - {expect: likely, given: {}, log: "torchvision/image.so: undefined symbol: _ZN3c10"}
  - {expect: likely, given: {}, log: "RuntimeError: No such operator torchvision::nms"}
  - {expect: likely, given: {}, log: "partially initialized module 'torchvision' has no attribute 'extension'"}
  - {expect: quiet, given: {torchvision: 0.16.2, torch: 2.2.0}}
  - expect: likely
    given: {}
    log: "ImportError: Unsloth: torch==2.9.0 requires torchvision>=0.24.0, but found torchvision==0.23.0."
