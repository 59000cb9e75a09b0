id: paddle-33-onednn-attribute
title: PaddlePaddle {paddlepaddle} cannot run this model on the CPU
summary: PaddlePaddle 3.3 cannot run this model on the CPU
severity: error
needs_log: true
subjects: [paddlepaddle]
when:
  - paddlepaddle >=3.3
log:
  - ConvertPirAttribute2RuntimeAttribute not support
why: In 3.3.0 and 3.3.1, the oneDNN backend fails on the default models of PaddleOCR.
fix:
  - install: paddlepaddle ==3.2.2
  - advice: Pass enable_mkldnn=False.
refs:
  - https://github.com/PaddlePaddle/Paddle/issues/77340
  - https://github.com/PaddlePaddle/PaddleOCR/issues/18162
examples:
  - {expect: likely, given: {}, log: "ConvertPirAttribute2RuntimeAttribute not support"}
  - {expect: quiet, given: {paddlepaddle: 3.2.2}, log: "ConvertPirAttribute2RuntimeAttribute not support"}
