id: cpu-build-asked-for-gpu
title: The code asks for a GPU, but the package was built for the CPU only
severity: error
needs_log: true
subjects: [cuda]
log:
  - regex: 'This (?P<package>CTranslate2) package was not compiled with CUDA support'
  - regex: '(?P<package>XGBoost) version not compiled with GPU support'
  - regex: 'is not enabled\. Please install the cuda version of (?P<package>dgl)'
  - regex: '(?P<package>PaddlePaddle) is not compiled with CUDA'
symptom: "ValueError: This CTranslate2 package was not compiled with CUDA support"
why: GPU support is part of the build. Installing a toolkit or a driver does not add it.
fix:
  - advice: >-
      Uninstall the package, then install its GPU build as its own instructions say, or compile it with CUDA. There is
      none for macOS.
  - advice: Make the code use the CPU.
refs:
  - https://github.com/OpenNMT/CTranslate2/blob/master/src/devices.cc
  - https://github.com/dmlc/dgl/issues/5427
  - libxgboost.so in the xgboost-cpu 3.0.5 wheel
  - paddle/device/__init__.py in the paddlepaddle 3.0.0 wheel
examples:
  - {expect: confirmed, given: {}, log: "ValueError: This CTranslate2 package was not compiled with CUDA support"}
  - {expect: confirmed, given: {}, log: "XGBoostError: XGBoost version not compiled with GPU support."}
  - {expect: confirmed, given: {}, log: "Device API cuda is not enabled. Please install the cuda version of dgl."}
  - expect: confirmed
    given: {}
    log: "ValueError: The device should not be 'gpu', since PaddlePaddle is not compiled with CUDA"
  - {expect: quiet, given: {}}
