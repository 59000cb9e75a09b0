id: basicsr-needs-functional-tensor
title: basicsr {basicsr} imports a module that torchvision {torchvision} no longer has
severity: error
subjects: [basicsr, torchvision]
when:
  - basicsr >=1.3.3.10,<=1.4.2
  - torchvision >=0.17
log:
  - regex: 'basicsr[/\\]+data[/\\]+degradations\.py", line 8, in <module>'
symptom: No module named 'torchvision.transforms.functional_tensor'
why: torchvision 0.17 removed transforms.functional_tensor. The fix is in the BasicSR repository, but in no release.
fix:
  - advice: >-
      In basicsr/data/degradations.py, import rgb_to_grayscale from torchvision.transforms.functional, or install
      basicsr from its repository.
  - install: [torchvision <0.17, torch <2.2]
refs:
  - https://github.com/XPixelGroup/BasicSR/blob/v1.4.2/basicsr/data/degradations.py
  - https://github.com/XPixelGroup/BasicSR/commit/8d56e3a
examples:
  - expect: confirmed
    given: {basicsr: 1.4.2, torchvision: 0.17.0}
    log: 'File "basicsr/data/degradations.py", line 8, in <module>'
  - expect: quiet
    given: {basicsr: 1.4.2, torchvision: 0.16.2}
    log: 'File "basicsr/data/degradations.py", line 8, in <module>'
  - {expect: predicted, given: {basicsr: 1.4.2, torchvision: 0.29.2}}
  - {expect: quiet, given: {basicsr: 1.3.3.9, torchvision: 0.17.0}}
