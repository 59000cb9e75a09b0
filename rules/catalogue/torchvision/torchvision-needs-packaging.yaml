id: torchvision-needs-packaging
title: torchvision {torchvision} cannot be imported without the package 'packaging'
severity: error
subjects: [torchvision, torch, packaging]
when:
  - torchvision ==0.16.*
  - torch ==2.1.*
  - torch.channel is release
  - no packaging
  - any:
      - setuptools >=82
      - no setuptools
  - no standard-pkg-resources
log:
  - "from pkg_resources import packaging  # type: ignore[attr-defined, no-redef]"
symptom: "ModuleNotFoundError: No module named 'pkg_resources'"
why: >-
  Its import makes torch 2.1 compare versions, for which torch needs packaging or pkg_resources. It declares neither.
fix:
  - install: packaging
reproduced: true
refs:
  - torch/torch_version.py in the torch 2.1.2 wheel
  - by experiment, with torchvision 0.15.2 to 0.17.0
examples:
  - expect: predicted
    given: {torchvision: 0.16.0, torch: 2.1.0, packaging: absent, setuptools: absent, standard-pkg-resources: absent}
  - expect: confirmed
    given: {torchvision: 0.16.2, torch: 2.1.2, packaging: absent, setuptools: 82.0.0, standard-pkg-resources: absent}
    log: "from pkg_resources import packaging  # type: ignore[attr-defined, no-redef]"
  - {expect: undecided, given: {}, log: "ModuleNotFoundError: No module named 'packaging'"}
  - {expect: quiet, given: {torchvision: 0.16.2, torch: 2.1.2, packaging: "24.1", setuptools: absent}}
  - {expect: quiet, given: {torchvision: 0.16.2, torch: 2.1.2, packaging: absent, setuptools: 69.5.1}}
  - {expect: quiet, given: {torchvision: 0.17.0, torch: 2.2.0, packaging: absent, setuptools: absent}}
  - {expect: quiet, given: {torchvision: 0.15.2, torch: 2.0.1, packaging: absent, setuptools: absent}}
