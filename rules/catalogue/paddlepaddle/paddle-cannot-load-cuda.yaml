id: paddle-cannot-load-cuda
title: PaddlePaddle cannot find a CUDA library that it was built for
severity: error
needs_log: true
subjects: [paddlepaddle-gpu, cuda]
log:
  - regex: 'third-party dynamic library \((lib)?(cublas|cusolver|cusparse|curand|cufft|nccl)\S*\) that Paddle depends on'
symptom: (PreconditionNotMet) The third-party dynamic library (cublas64_118.dll;cublas64_11.dll) that Paddle depends on is not configured correctly.
why: Each of its wheels is for one release of CUDA, which the name of the library shows.
fix:
  - advice: Install that CUDA, or the wheel for yours from PaddlePaddle's own index.
refs:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/12046
examples:
  - expect: confirmed
    given: {}
    log: "(PreconditionNotMet) The third-party dynamic library (cublas64_118.dll;cublas64_11.dll) that Paddle depends on is not configured correctly."
  - {expect: quiet, given: {}}
