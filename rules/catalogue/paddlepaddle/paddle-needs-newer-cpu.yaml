id: paddle-needs-newer-cpu
title: PaddlePaddle {paddlepaddle} uses instructions that this processor lacks
severity: error
needs_log: true
subjects: [paddlepaddle, cpu]
log:
  - regex: 'FatalError: `?Illegal instruction`? is detected by the operating system'
symptom: "FatalError: `Illegal instruction` is detected by the operating system."
why: Its wheels need AVX. Those of 2.6 also stop on some processors that have AVX2 but no AVX-512.
fix:
  - advice: Install another release of PaddlePaddle, or its build without AVX, or compile it on this machine.
refs:
  - https://github.com/PaddlePaddle/PaddleOCR/issues/11631
  - https://github.com/PaddlePaddle/Paddle/issues/65068
  - https://github.com/PaddlePaddle/Paddle/issues/69003
examples:
  - {expect: confirmed, given: {}, log: "FatalError: `Illegal instruction` is detected by the operating system."}
  - {expect: quiet, given: {}}
