id: extension-built-without-cuda
title: An extension of torch was compiled without CUDA
severity: error
needs_log: true
subjects: [cuda]
log:
  - regex: '(?P<package>Detectron2) is not compiled with GPU support'
  - regex: 'Not compiled with GPU support \(\w+ at \S*/(?P<package>pytorch3d|detectron2)/'
  - regex: 'RuntimeError: Not compiled with (GPU|CUDA) support'
symptom: "RuntimeError: Not compiled with GPU support"
why: >-
  Packages such as PyTorch3D, Detectron2 and torch-scatter leave out their GPU code, without a word, if the build sees
  no GPU or no toolkit. A Docker build sees no GPU.
fix:
  - advice: >-
      Reinstall the package in the traceback with FORCE_CUDA=1, CUDA_HOME at a toolkit of torch's CUDA, and pip's
      --no-build-isolation --no-cache-dir. Delete its build folder first.
refs:
  - https://github.com/facebookresearch/detectron2/issues/3898
  - https://github.com/facebookresearch/pytorch3d/issues/1878
  - csrc/scatter.cpp in the torch-scatter 2.1.2 sdist
examples:
  - {expect: confirmed, given: {}, log: "RuntimeError: Detectron2 is not compiled with GPU support!"}
  - expect: confirmed
    given: {}
    log: "RuntimeError: Not compiled with GPU support (Rasterize at /src/pytorch3d/csrc/a.h:275)"
  - {expect: confirmed, given: {}, log: "RuntimeError: Not compiled with CUDA support"}
  - {expect: quiet, given: {}}
