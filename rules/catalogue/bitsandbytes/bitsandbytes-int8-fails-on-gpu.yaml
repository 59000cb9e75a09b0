id: bitsandbytes-int8-fails-on-gpu
title: bitsandbytes {bitsandbytes} cannot multiply in 8 bits on this GPU
severity: error
needs_log: true
subjects: [bitsandbytes, gpu]
when:
  - bitsandbytes <0.45
log:
  - cublasLt ran into an error!
why: Before 0.45 it uses matrix layouts that Hopper, and some older cards, do not have.
fix:
  - install: bitsandbytes >=0.45
  - advice: Load the model in 4 bits.
refs:
  - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/599
  - https://github.com/bitsandbytes-foundation/bitsandbytes/blob/0.45.0/bitsandbytes/functional.py
examples:
  - {expect: confirmed, given: {bitsandbytes: 0.43.3}, log: "cublasLt ran into an error!"}
  - {expect: quiet, given: {bitsandbytes: 0.45.0}, log: "cublasLt ran into an error!"}
