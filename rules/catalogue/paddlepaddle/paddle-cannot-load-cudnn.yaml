id: paddle-cannot-load-cudnn
title: PaddlePaddle cannot find the cuDNN that it was built for
severity: error
needs_log: true
subjects: [paddlepaddle-gpu, cudnn]
log:
  - regex: 'third-party dynamic library \(\S*cudnn\S*\) that Paddle depends on'
  - Cannot load cudnn shared library
symptom: "RuntimeError: (PreconditionNotMet) The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly."
why: It opens the library by name when the GPU is first used.
fix:
  - advice: >-
      Install the cuDNN that the message or its wheel names, and put its folder on PATH (Windows) or LD_LIBRARY_PATH. On
      Linux it needs the link libcudnn.so.
refs:
  - https://github.com/lazydog28/mc_auto_boss/issues/110
  - https://github.com/PaddlePaddle/Paddle/blob/develop/paddle/phi/backends/dynload/cudnn.cc
examples:
  - expect: confirmed
    given: {}
    log: "RuntimeError: (PreconditionNotMet) The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly."
  - {expect: confirmed, given: {}, log: "Cannot load cudnn shared library"}
  - {expect: quiet, given: {}}
