id: torchvision-operators-built-for-other-torch
title: torchvision {torchvision} was built for torch {row.torch}, so its operators may not load in torch {torch}
summary: torchvision was built for another release of torch, so its operators may not load
severity: warning
subjects: [torchvision, torch]
lookup:
  - {table: torchvision-torch, key: torchvision}
  - {table: torch-torchvision, key: torch}
when:
  - torchvision <0.17
  - torch !={row.torch}.*
  # Vendors, nightlies and conda-forge rebuild torchvision against a torch of their own choosing.
  - torchvision.channel is release|conda
  - torch.channel is release|conda
  - any:
      - torchvision.channel is release
      - torch.channel is release
log:
  - Couldn't load custom C++ ops
  - No such operator torchvision::nms
  - regex: 'torchvision/\S+\.so: undefined symbol'
why: Transforms and classifiers work without the compiled part. Detection models, NMS and image decoding need it.
fix:
  - install: torchvision {row.torchvision}
  - install: torch =={row.torch}.*
refs:
  - https://github.com/pytorch/vision#installation
  - torchvision/_meta_registrations.py in the torchvision 0.16.2 and 0.17.0 wheels
examples:
  - {expect: predicted, given: {torchvision: 0.15.2, torch: 2.1.0}}
  - {expect: likely, given: {}, log: "Couldn't load custom C++ ops"}
  - {expect: likely, given: {}, log: "No such operator torchvision::nms"}
  - {expect: likely, given: {}, log: "torchvision/image.so: undefined symbol: _ZN3c10"}
  - {expect: quiet, given: {torchvision: 0.15.2, torch: 2.0.1}}
  - {expect: quiet, given: {torchvision: 0.17.0, torch: 2.3.0}}
