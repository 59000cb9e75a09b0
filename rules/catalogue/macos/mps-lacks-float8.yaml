id: mps-lacks-float8
title: The model has 8-bit float weights, which torch cannot put on Apple's GPU
severity: warning
needs_log: true
subjects: [torch, gpu]
log:
  - regex: 'Trying to convert Float8_\w+ to the MPS backend'
symptom: "TypeError: Trying to convert Float8_e4m3fn to the MPS backend but it does not have support for that dtype."
why: The MPS backend has no float8 types.
fix:
  - advice: Use the fp16, bf16 or GGUF file of the model, and set no fp8 weight type.
refs:
  - https://github.com/pytorch/pytorch/issues/148420
examples:
  - expect: confirmed
    given: {}
    log: "TypeError: Trying to convert Float8_e4m3fn to the MPS backend but it does not have support for that dtype."
  - {expect: quiet, given: {}}
