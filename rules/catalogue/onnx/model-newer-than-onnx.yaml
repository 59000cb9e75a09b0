id: model-newer-than-onnx
title: The model is in a newer format than onnx {onnx} knows
summary: The model is in a newer format than this onnx knows
severity: error
needs_log: true
subjects: [onnx]
log:
  - regex: 'Your model ir_version( \d+)? is higher than the checker''s'
symptom: "ValidationError: Your model ir_version 11 is higher than the checker's (10)."
why: A model carries the IR version of the onnx that wrote it.
fix:
  - install: onnx >{onnx}
    advice: It should be at least as new as the model.
  - advice: Upgrade onnx, or export the model again with this one.
refs:
  - https://github.com/onnx/onnx/blob/v1.17.0/onnx/checker.cc
examples:
  - expect: confirmed
    given: {onnx: 1.0.0}
    log: "ValidationError: Your model ir_version 11 is higher than the checker's (10)."
  - {expect: quiet, given: {}}
