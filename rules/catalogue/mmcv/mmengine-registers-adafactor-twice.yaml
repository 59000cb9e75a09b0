id: mmengine-registers-adafactor-twice
title: mmengine {mmengine} registers Adafactor twice with torch {torch}
summary: mmengine registers Adafactor twice with torch 2.5 or later
severity: error
subjects: [mmengine, torch]
when:
  - mmengine >=0.9,<0.10.6
  - torch >=2.5
  - transformers
log:
  - Adafactor is already registered in optimizer
why: torch 2.5 added an optimizer of that name, and mmengine registers both it and the one of transformers.
fix:
  - install: mmengine >=0.10.6
refs:
  - mmengine/optim/optimizer/builder.py in the mmengine 0.10.5 and 0.10.6 wheels
  - torch/optim/__init__.py in the torch 2.4.1 and 2.5.1 wheels
examples:
  - {expect: likely, given: {mmengine: 0.10.5, torch: 2.5.0}, log: "Adafactor is already registered in optimizer"}
  - {expect: quiet, given: {mmengine: 0.10.6, torch: 2.5.0}, log: "Adafactor is already registered in optimizer"}
  - {expect: quiet, given: {mmengine: 0.10.5, torch: 2.4.1}, log: "Adafactor is already registered in optimizer"}
  - {expect: predicted, given: {mmengine: 0.9.0, torch: 2.5.0, transformers: present}}
  - {expect: quiet, given: {mmengine: 0.10.5, torch: 2.5.0, transformers: absent}}
